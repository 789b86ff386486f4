CREATE CONSTRAINT lifepaths_item IF NOT EXISTS FOR (n:WikidataItem) REQUIRE n.id IS UNIQUE;
CREATE INDEX lifepaths_item_title IF NOT EXISTS FOR (n:WikidataItem) ON (n.wikipediaTitle);
CREATE INDEX lifepaths_item_geonames IF NOT EXISTS FOR (n:WikidataItem) ON (n.geonamesId);
CREATE INDEX lifepaths_item_unread IF NOT EXISTS FOR (n:WikidataItem) ON (n.unread);
CREATE INDEX lifepaths_item_example IF NOT EXISTS FOR (n:WikidataItem) ON (n.example);
