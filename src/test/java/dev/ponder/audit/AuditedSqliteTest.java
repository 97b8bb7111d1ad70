package dev.ponder.audit;

import dev.ponder.testing.Shell;
import javax.sql.DataSource;
import org.sqlite.SQLiteDataSource;

class AuditedSqliteTest extends AuditedLog {
    @Override
    String newLog() {
        return folder + "/ponder.db";
    }

    @Override
    DataSource sourceOf(String log) {
        SQLiteDataSource source = new SQLiteDataSource();
        source.setUrl("jdbc:sqlite:" + log);
        return source;
    }

    /** Another process reads the files, since closing one here would release the service's locks. */
    @Override
    String everythingKept() throws Exception {
        return Shell.run(folder, "cat ponder.db* | LC_ALL=C tr -cd ' -~'").out();
    }
}
