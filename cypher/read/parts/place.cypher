place {
  .id, .name, .kind, .country, .pointPrecision, .geonamesId, .wikidataId, .wikipediaTitle, .resolvedBy,
  latitude: place.point.latitude, longitude: place.point.longitude
}
