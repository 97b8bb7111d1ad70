; The rules of manners.drl, for CLIPS. Its depth strategy takes the newest seating first. It records no proof.
(deftemplate guest (slot name) (slot sex) (slot hobby))
(deftemplate last-seat (slot seat))
(deftemplate context (slot state) (slot next))
(deftemplate seating (slot id) (slot parent) (slot path-done) (slot seat) (slot name))
(deftemplate path (slot id) (slot seat) (slot name))
(deftemplate chosen (slot id) (slot name) (slot hobby))

(defrule seat-a-first-guest
  (not (context))
  (guest (name ?name))
  =>
  (assert (seating (id 1) (parent 0) (path-done TRUE) (seat 1) (name ?name)))
  (assert (path (id 1) (seat 1) (name ?name)))
  (assert (context (state assign) (next 2))))

(defrule find-a-neighbour
  ?context <- (context (state assign) (next ?new))
  (seating (path-done TRUE) (id ?id) (seat ?seat) (name ?last))
  (guest (name ?last) (sex ?sex) (hobby ?hobby))
  (guest (hobby ?hobby) (sex ~?sex) (name ?next))
  (not (path (id ?id) (name ?next)))
  (not (chosen (id ?id) (name ?next) (hobby ?hobby)))
  =>
  (modify ?context (state path) (next (+ ?new 1)))
  (assert (seating (id ?new) (parent ?id) (path-done FALSE) (seat (+ ?seat 1)) (name ?next)))
  (assert (path (id ?new) (seat (+ ?seat 1)) (name ?next)))
  (assert (chosen (id ?id) (name ?next) (hobby ?hobby))))

(defrule copy-the-path (declare (salience 1))
  (context (state path))
  (seating (path-done FALSE) (id ?id) (parent ?parent))
  (path (id ?parent) (name ?name) (seat ?seat))
  (not (path (id ?id) (name ?name)))
  =>
  (assert (path (id ?id) (seat ?seat) (name ?name))))

(defrule the-path-is-done
  ?context <- (context (state path))
  ?seating <- (seating (path-done FALSE))
  =>
  (modify ?seating (path-done TRUE))
  (modify ?context (state check)))

(defrule the-last-seat-is-taken (declare (salience 1))
  ?context <- (context (state check))
  (last-seat (seat ?seat))
  (seating (seat ?seat))
  =>
  (modify ?context (state report)))

(defrule go-on
  ?context <- (context (state check))
  =>
  (modify ?context (state assign)))

(defrule report-a-seat
  (context (state report))
  (last-seat (seat ?last))
  (seating (seat ?last) (id ?id))
  (path (id ?id) (name ?name) (seat ?seat))
  =>
  (printout t ?seat " " ?name crlf))
