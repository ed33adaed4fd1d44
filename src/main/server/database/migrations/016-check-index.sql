-- A class's checks can be found without reading all of its answers.
CREATE INDEX answers_in_checks ON answers (student_id) WHERE lower(activity) = 'check';
