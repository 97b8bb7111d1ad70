package dev.ponder.bench;

import com.fasterxml.jackson.databind.JsonNode;
import dev.ponder.testing.Fixtures;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** A party for Miss Manners, written for Ponder and for CLIPS, and the check of a seating. */
record Manners(Map<String, Guest> guests) {
    static final Path FOLDER = Path.of("src/test/resources/manners").toAbsolutePath();

    record Guest(String sex, List<String> hobbies) {}

    /** As in the classic data, half are of each sex, and each has two or three of three hobbies. */
    static Manners party(int size) {
        Random random = new Random(256);
        Map<String, Guest> guests = new TreeMap<>();
        List<String> hobbies = new ArrayList<>(List.of("chess", "rowing", "opera"));
        for (int i = 1; i <= size; i++) {
            Collections.shuffle(hobbies, random);
            guests.put(
                    "g" + i, new Guest(i % 2 == 0 ? "f" : "m", List.copyOf(hobbies.subList(0, 2 + random.nextInt(2)))));
        }
        return new Manners(guests);
    }

    String json() {
        return Fixtures.quoted("{'facts':[" + facts("{'type':'Guest','name':'%s','sex':'%s','hobby':'%s'},")
                + "{'type':'LastSeat','seat':" + guests.size() + "}]}");
    }

    String clipsBatch() {
        return "(load* \"%s\")\n(reset)\n(assert %s(last-seat (seat %d)))\n(run)\n(exit)\n"
                .formatted(
                        FOLDER.resolve("manners.clp"), facts("(guest (name %s) (sex %s) (hobby %s))\n"), guests.size());
    }

    private String facts(String form) {
        return guests.entrySet().stream()
                .flatMap(guest -> guest.getValue().hobbies.stream()
                        .map(hobby -> form.formatted(guest.getKey(), guest.getValue().sex, hobby)))
                .collect(Collectors.joining());
    }

    void checkDecision(String json) {
        Map<Integer, String> seats = new TreeMap<>();
        for (JsonNode seat : Fixtures.parse(json).at("/answer/facts")) {
            seats.put(seat.path("seat").asInt(), seat.path("name").asText());
        }
        check(List.copyOf(seats.values()));
    }

    void checkLines(String lines) {
        Map<Integer, String> seats = new TreeMap<>();
        lines.lines().map(line -> line.split(" ", -1)).forEach(seat -> seats.put(Integer.valueOf(seat[0]), seat[1]));
        check(List.copyOf(seats.values()));
    }

    private void check(List<String> row) {
        if (!row.stream().sorted().toList().equals(List.copyOf(guests.keySet()))) {
            throw new AssertionError("not every guest has one seat: " + row);
        }
        for (int seat = 1; seat < row.size(); seat++) {
            Guest one = guests.get(row.get(seat - 1));
            Guest other = guests.get(row.get(seat));
            if (one.sex.equals(other.sex) || Collections.disjoint(one.hobbies, other.hobbies)) {
                throw new AssertionError(row.get(seat - 1) + " must not sit beside " + row.get(seat));
            }
        }
    }
}
