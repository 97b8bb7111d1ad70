package dev.ponder.workbench;

import org.junit.jupiter.api.Tag;

@Tag("slow")
class ChromiumTest extends MainPaths {}
