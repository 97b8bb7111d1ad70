package dev.ponder.app.sheets;

import dev.ponder.internal.io.WorkbookSize;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.compress.utils.SeekableInMemoryByteChannel;
import org.apache.poi.openxml4j.exceptions.InvalidFormatException;
import org.apache.poi.openxml4j.opc.OPCPackage;
import org.apache.poi.openxml4j.opc.PackageAccess;
import org.apache.poi.openxml4j.util.ZipFileZipEntrySource;

/** An .xlsx file, on disk or in memory. */
sealed interface WorkbookFile {
    String name();

    /** Refuses one that is too large. Its parts are unpacked only as they are read. */
    OPCPackage open() throws IOException, InvalidFormatException;

    record OnDisk(String name) implements WorkbookFile {
        private static final int MOST_MB = 128;
        private static final int MOST_UNPACKED_MB = 1024;

        @Override
        public OPCPackage open() throws IOException, InvalidFormatException {
            WorkbookSize.require(Files.newByteChannel(Path.of(name)), MOST_MB, MOST_UNPACKED_MB);
            return OPCPackage.open(Path.of(name).toFile(), PackageAccess.READ);
        }
    }

    /** It came in a request, and so shares the heap with others. */
    final class Sent implements WorkbookFile {
        private static final int MOST_MB = 16;
        private static final int MOST_UNPACKED_MB = 64;

        private final String name;
        private final byte[] bytes;

        Sent(String name, byte[] bytes) {
            this.name = name;
            this.bytes = bytes;
        }

        @Override
        public String name() {
            return name;
        }

        @Override
        public OPCPackage open() throws IOException, InvalidFormatException {
            WorkbookSize.require(new SeekableInMemoryByteChannel(bytes), MOST_MB, MOST_UNPACKED_MB);
            return OPCPackage.open(new ZipFileZipEntrySource(ZipFile.builder()
                    .setSeekableByteChannel(new SeekableInMemoryByteChannel(bytes))
                    .get()));
        }
    }
}
