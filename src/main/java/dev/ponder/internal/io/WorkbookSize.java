package dev.ponder.internal.io;

import dev.ponder.error.LimitException;
import dev.ponder.internal.text.Words;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.channels.SeekableByteChannel;
import java.util.Collections;
import java.util.List;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.io.IOUtils;

/** Refuses a workbook that is too large, packed or unpacked. It needs POI's libraries. */
public final class WorkbookSize {
    private static final int MB = 20;

    private WorkbookSize() {}

    /** An archive may understate its sizes, so its parts are unpacked too, though never past the limit. It closes the channel. */
    public static void require(SeekableByteChannel file, int mostMb, int mostUnpackedMb) throws IOException {
        try (file) {
            if (file.size() > (long) mostMb << MB) {
                throw new LimitException("the workbook is over the limit of " + Words.number(mostMb) + " MB");
            }
            ByteBuffer start = ByteBuffer.allocate(2);
            if (file.read(start) < 2 || start.get(0) != 'P' || start.get(1) != 'K') {
                return;
            }
            try (ZipFile zip = ZipFile.builder().setSeekableByteChannel(file).get()) {
                List<ZipArchiveEntry> parts = Collections.list(zip.getEntries());
                long left = (long) mostUnpackedMb << MB;
                boolean over =
                        parts.stream().mapToDouble(ZipArchiveEntry::getSize).sum() > left;
                for (int i = 0; i < parts.size() && !over; i++) {
                    try (InputStream part = zip.getInputStream(parts.get(i))) {
                        left -= IOUtils.copyLarge(part, OutputStream.nullOutputStream(), 0, left + 1);
                    }
                    over = left < 0;
                }
                if (over) {
                    throw new LimitException(
                            "unpacked, the workbook is over the limit of " + Words.number(mostUnpackedMb) + " MB");
                }
            }
        }
    }
}
