#pragma once

#include "level/LevelDocument.h"

#include <set>

/// The editor's commands. They change the document, and leave it to the caller to commit().
namespace cogwick::edits {

/// Indices into the document's objects.
using Selection = std::set<std::size_t>;

/// What a new object there starts with in that field. Nothing unless it is a place that it needs.
std::optional<FieldValue> placeFor(const FieldSpec& field, Vec2 position);
/// With its defaults, and whatever it needs to be seen. There is one Player, so that is only moved.
std::size_t add(LevelDocument& document, const EntitySchema& schema, Vec2 position,
                const Json& given = Json::object());
void erase(LevelDocument& document, const Selection& selection);
void move(LevelDocument& document, const Selection& selection, Vec2 offset);
void rotate(LevelDocument& document, const Selection& selection, Vec2 pivot, float degrees);
/// Through its `size` or its `radius`.
void resize(LevelDocument& document, std::size_t index, const RotatedRectF& rect);

/// No value means the default. Places are rounded to the millimetre.
void put(LevelDocument& document, std::size_t index, std::string_view key,
         const std::optional<FieldValue>& value);
/// The same, but what links to a name follows when it changes.
void setField(LevelDocument& document, std::size_t index, std::string_view key,
              const std::optional<FieldValue>& value);

// `key` is a field of points, or for setPoint(), also a single point.
void setPoint(LevelDocument& document, std::size_t index, std::string_view key, std::size_t at,
              Vec2 point);
void insertPoint(LevelDocument& document, std::size_t index, std::string_view key, std::size_t at,
                 Vec2 point);
/// Leaves the least that a line or a polygon needs.
void removePoint(LevelDocument& document, std::size_t index, std::string_view key, std::size_t at);

void setName(LevelDocument& document, const std::string& name);
void setSceneField(LevelDocument& document, std::string_view key,
                   const std::optional<FieldValue>& value);
void setBounds(LevelDocument& document, const std::optional<RectF>& bounds);

/// Whether its `points` make a ring, as those of a loose thing must.
bool isClosed(const LevelObject& object);
/// Covers their places and points.
RectF extentOf(const LevelDocument& document, const Selection& selection);

} // namespace cogwick::edits
