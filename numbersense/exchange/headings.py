"""What a class list's columns mean, from their headings."""

import re

from numbersense.checks import unaccented

# Only these headings are ever read, so a parent's or teacher's name is never taken for a child's.
MEANINGS = {
    "given": "first firstname firstnames given givenname givennames forename forenames christianname fname namefirst "
    "prenom vorname rufname nombre nombres voornaam roepnaam nome fornavn fornamn imie",
    "family": "last lastname family familyname surname lname namelast nachname familienname nomdefamille apellido "
    "apellidos achternaam cognome sobrenome etternavn efternavn efternamn nazwisko",
    "full": "name names fullname displayname nom nombrecompleto nomcomplet naam lastfirst firstlast "
    "lastnamefirstname surnameforename firstandlastname firstnamesurname firstnamelastname sortablename",
    "id": "id sourcedid idnumber number sisid sisuserid upn admissionnumber admissionno adno uniqueid userid localid",
    "login": "username login email emailaddress",
    "role": "role roles usertype type usertypeusertype",
    "status": "status enrollmentstatus enrolmentstatus enableduser active",
    "class": "class classname section homeroom reg reggroup registrationgroup form room",
    "private": "password address street phone parent guardian teacher dob dateofbirth birthday notes score",
}
_BY_HEADING = {heading: meaning for meaning, headings in MEANINGS.items() for heading in headings.split()}
_THE_CHILD = {
    "student",
    "students",
    "stu",
    "pupil",
    "pupils",
    "child",
    "childs",
    "children",
    "learner",
    "learners",
    "eleve",
    "schuler",
    "alumno",
}
_SECOND_BEST = {"preferred", "chosen"}
_FILLER = {"s", "of", "the", "legal", "de", "l", "del", "des"}


def words_in(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", unaccented(text)).lower())


def meaning(heading: str) -> tuple[str, int] | None:
    """What a column holds, and how good a claim it has to that: a higher number is better."""
    aside = re.search(r"\((.*)\)", heading)
    if aside and {"parent", "guardian", "contact", "teacher", "mother", "father"} & set(words_in(aside[1])):
        return None
    for text in (heading, re.sub(r"\(.*\)", "", heading)):
        words = words_in(text)
        claim = 2 * bool(_THE_CHILD & set(words)) - bool(_SECOND_BEST & set(words))
        rest = [word for word in words if word not in _THE_CHILD and word not in _SECOND_BEST]
        for core in ("".join(rest), "".join(word for word in rest if word not in _FILLER)):
            if core in _BY_HEADING:
                return _BY_HEADING[core], claim
            if not core and claim > 0:
                return "full", 1
    return None
