import { t } from "@/i18n";
import { Section } from "@/ui";
import { BoxButtons } from "./BoxSettings";
import { ListedTables } from "./MyTables";

export default function Together() {
  return (
    <>
      <Section title={t("tables.together")} icon="users">
        <BoxButtons />
      </Section>
      <ListedTables />
    </>
  );
}
