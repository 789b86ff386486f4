($kind IS NULL OR document.kind = $kind) AND toLower(document.name) CONTAINS toLower($search)
