package dev.ponder.workbench;

import org.junit.jupiter.api.Tag;

@Tag("slow")
class SqliteLogPagesTest extends LogPages {
    @Override
    String log() {
        return folder.resolve("ponder.db").toString();
    }

    @Override
    void photograph(String name) {
        page.photograph(name);
    }
}
