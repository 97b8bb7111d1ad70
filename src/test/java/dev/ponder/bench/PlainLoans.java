package dev.ponder.bench;

import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.MappingIterator;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.SerializationFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.datatype.jsr310.JavaTimeModule;
import java.io.BufferedOutputStream;
import java.io.File;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.drools.model.codegen.ExecutableModelProject;
import org.kie.api.KieBase;
import org.kie.api.io.ResourceType;
import org.kie.api.runtime.KieSession;
import org.kie.internal.utils.KieHelper;

/** Decides loans as a program with Drools alone would: on one thread, with a session for each, and writing only the answers. */
public final class PlainLoans {
    /** A line of the input. */
    public record Problem<T>(List<T> facts) {}

    private PlainLoans() {}

    /** Takes the DRL and the problems.  */
    public static void main(String[] args) throws IOException, ClassNotFoundException {
        KieBase rules = new KieHelper()
                .addContent(Files.readString(Path.of(args[0])), ResourceType.DRL)
                .build(ExecutableModelProject.class);

        ObjectMapper mapper = JsonMapper.builder()
                .addModule(new JavaTimeModule())
                .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
                .disable(SerializationFeature.WRITE_DATES_AS_TIMESTAMPS)
                .build();
        try (MappingIterator<Problem<?>> problems = mapper.readerFor(mapper.getTypeFactory()
                                .constructParametricType(
                                        Problem.class, Class.forName("com.example.lending.Application")))
                        .readValues(new File(args[1]));
                OutputStream out = new BufferedOutputStream(new FileOutputStream(FileDescriptor.out))) {
            while (problems.hasNext()) {
                List<?> facts = problems.next().facts();
                List<String> reasons = new ArrayList<>();
                try (KieSession session = rules.newKieSession()) {
                    session.setGlobal("reasons", reasons);
                    facts.forEach(session::insert);
                    session.fireAllRules();
                }
                out.write(mapper.writeValueAsBytes(Map.of("facts", facts, "reasons", reasons)));
                out.write('\n');
            }
        }
    }
}
