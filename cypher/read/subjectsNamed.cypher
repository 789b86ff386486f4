UNWIND $keys AS key
MATCH (:NameKey {id: key})<-[subject:SUBJECT_NAMED]-()
RETURN key, subject.personId AS personId, subject.fromYear AS fromYear, subject.toYear AS toYear
