import { t } from "@/i18n";
import { Card, navigate, Page } from "@/ui";
import { JoinForm } from "./Join";
import { ListedTables } from "./MyTables";

export default function JoinPage() {
  return (
    <Page title={t("tables.join.title")} lead={t("tables.join.lead")} narrow>
      <ListedTables />
      <Card>
        <JoinForm onCancel={() => navigate("/")} />
      </Card>
    </Page>
  );
}
