CREATE CONSTRAINT lifepaths_table IF NOT EXISTS FOR (n:Table) REQUIRE n.id IS UNIQUE;
CREATE CONSTRAINT lifepaths_person_record IF NOT EXISTS FOR (n:PersonRecord) REQUIRE n.id IS UNIQUE;
CREATE INDEX lifepaths_person_record_attribute IF NOT EXISTS FOR (n:PersonRecord) ON (n.attribute);
CREATE INDEX lifepaths_person_record_name IF NOT EXISTS FOR (n:PersonRecord) ON (n.searchName);
CREATE INDEX lifepaths_person_record_title IF NOT EXISTS FOR (n:PersonRecord) ON (n.wikipediaTitle);
CREATE INDEX lifepaths_person_record_wikidata IF NOT EXISTS FOR (n:PersonRecord) ON (n.wikidataId);
