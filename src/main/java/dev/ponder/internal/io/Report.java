package dev.ponder.internal.io;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;

/** What a tool found, for a person or for a program. */
public interface Report {
    /** Returns its lines, which may hold users' text as it was written. */
    List<String> lines();

    JsonNode toJson();
}
