($kind IS NULL OR coalesce(document.kind, 'biography') = $kind) AND toLower(document.name) CONTAINS toLower($search)
