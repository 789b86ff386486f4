// Bloom's search ignores case only where a full-text index covers the property.
CREATE FULLTEXT INDEX lifepaths_bloom_person IF NOT EXISTS FOR (n:Person) ON EACH [n.name]
  OPTIONS {indexConfig: {`fulltext.analyzer`: 'standard-folding'}};
CREATE FULLTEXT INDEX lifepaths_bloom_place IF NOT EXISTS FOR (n:Place) ON EACH [n.name]
  OPTIONS {indexConfig: {`fulltext.analyzer`: 'standard-folding'}};
CREATE FULLTEXT INDEX lifepaths_bloom_document IF NOT EXISTS FOR (n:Document) ON EACH [n.name]
  OPTIONS {indexConfig: {`fulltext.analyzer`: 'standard-folding'}};
CREATE FULLTEXT INDEX lifepaths_bloom_item IF NOT EXISTS FOR (n:WikidataItem) ON EACH [n.name]
  OPTIONS {indexConfig: {`fulltext.analyzer`: 'standard-folding'}};
