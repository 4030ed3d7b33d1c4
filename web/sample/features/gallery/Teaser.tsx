import { Link, Section } from "@/ui";

export default function Teaser() {
  return (
    <Section title="The kit" icon="sparkle">
      <Link href="/gallery">Open the gallery</Link>
    </Section>
  );
}
