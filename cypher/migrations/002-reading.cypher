CREATE INDEX lifepaths_activity_area IF NOT EXISTS FOR (n:Activity) ON (n.areaId, n.spanKey);
CREATE INDEX lifepaths_activity_country IF NOT EXISTS FOR (n:Activity) ON (n.country, n.spanKey);
CREATE INDEX lifepaths_stay_area IF NOT EXISTS FOR (n:Activity) ON (n.areaId, n.stayKey);
CREATE INDEX lifepaths_stay_country IF NOT EXISTS FOR (n:Activity) ON (n.country, n.stayKey);
CREATE INDEX lifepaths_interaction_area IF NOT EXISTS FOR (n:Interaction) ON (n.areaId, n.spanKey);
CREATE INDEX lifepaths_interaction_country IF NOT EXISTS FOR (n:Interaction) ON (n.country, n.spanKey);
CREATE POINT INDEX lifepaths_place_point IF NOT EXISTS FOR (n:Place) ON (n.point);
CREATE INDEX lifepaths_place_order IF NOT EXISTS FOR (n:Place) ON (n.searchName);
CREATE TEXT INDEX lifepaths_place_search IF NOT EXISTS FOR (n:Place) ON (n.searchName);
CREATE INDEX lifepaths_document_order IF NOT EXISTS FOR (n:Document) ON (n.name);
CREATE FULLTEXT INDEX lifepaths_person_typo IF NOT EXISTS FOR (n:Person) ON EACH [n.searchName]
  OPTIONS {indexConfig: {`fulltext.analyzer`: 'whitespace'}};
CREATE FULLTEXT INDEX lifepaths_place_typo IF NOT EXISTS FOR (n:Place) ON EACH [n.searchName]
  OPTIONS {indexConfig: {`fulltext.analyzer`: 'whitespace'}};
