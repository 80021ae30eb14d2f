#include "tools/editor/PropertyPanel.h"

#include "core/PlainText.h"
#include "tools/Gui.h"
#include "tools/editor/Arrange.h"
#include "tools/editor/Defaults.h"
#include "tools/editor/FieldRows.h"
#include "tools/editor/FieldWidgets.h"
#include "tools/editor/Placing.h"
#include "tools/editor/TileLayer.h"
#include "tools/editor/TilePanel.h"

#include <imgui_stdlib.h>

#include <algorithm>

namespace cogwick {
namespace {

std::optional<FieldValue> valueIn(const FieldValues& values, std::string_view key) {
    return values.has(key) ? std::optional(*values.find(key)) : std::nullopt;
}

void showIfRefused(const Json& json, const FieldValues& values, std::string_view key) {
    if (const Json* given = memberOf(json, key);
        given != nullptr && !given->is_null() && !values.isSet(key)) {
        const std::string written = given->dump(-1, ' ', false, Json::error_handler_t::replace);
        ImGui::TextColored({1, 0.45F, 0.4F, 1}, "  refused: %s",
                           printable(shortened(written, 40)).c_str());
    }
}

/// One value for several objects would put them all in one place, or give them one name.
bool isCommon(const Editor& editor, const FieldSpec& field) {
    using enum FieldKind;
    return field.key != "name" && field.kind != Point && field.kind != Points &&
           field.kind != TileRows && std::ranges::all_of(editor.selection, [&](std::size_t index) {
               const std::optional<LevelObject>& object = editor.document.at(index).read;
               const FieldSpec* own = object ? object->spec(field.key) : nullptr;
               return own != nullptr && own->kind == field.kind && own->choices == field.choices;
           });
}

/// Those that all of the selection have.
void showFields(PanelContext& panels) {
    Editor& editor = panels.editor;
    const std::size_t first = *editor.selection.begin();
    const LevelDocument::Entry entry = editor.document.at(first); // A copy, since edits replace it.
    ImGui::PushID(static_cast<int>(first));
    for (const FieldSpec& field : entry.read ? entry.read->table() : std::span<const FieldSpec>()) {
        if ((!editor.selected() && !isCommon(editor, field)) ||
            (field.key == "rows" && TileLayer::isOne(entry.read->schema()))) {
            continue;
        }
        FieldRow row{.field = field,
                     .value = valueInForce(editor, first, field.key),
                     .owner = &entry.read->schema()};
        constexpr int mostCompared = 200; // This is done in every frame.
        for (int count = 0; const std::size_t index : editor.selection) {
            if (++count > mostCompared) {
                break;
            }
            row.isGiven =
                row.isGiven || memberOf(editor.document.at(index).json, field.key) != nullptr;
            row.isMixed = row.isMixed || valueInForce(editor, index, field.key) != row.value;
        }
        row.set = [&editor, &field](const std::optional<FieldValue>& value) {
            editor.document.rollBack(); // Half-typed names must not drag links along.
            setFieldOfSelection(editor, field.key, value);
        };
        showFieldRow(panels, row);
        showIfRefused(entry.json, *entry.read, field.key);
    }
    ImGui::PopID();
}

void showObject(PanelContext& panels, std::size_t index) {
    Editor& editor = panels.editor;
    if (!editor.document.at(index).read) {
        ImGui::TextWrapped("This is no known type of entity. It can only be deleted.");
        return;
    }
    const EntitySchema& schema = editor.document.at(index).read->schema();
    showText("{}  ·  objects[{}]", schema.type, index);
    ImGui::TextWrapped("%.*s", static_cast<int>(schema.help.size()), schema.help.data());
    panels.showButton("Mirror");
    ImGui::SameLine();
    if (schema.role == EntityRole::Prefab) {
        panels.showButton("Open the prefab");
        ImGui::SameLine();
        panels.showButton("Unpack the prefab", "Unpack");
    } else if (edits::linkFieldOf(editor.document, index) != nullptr) {
        panels.showButton("Link", "Link by clicking");
    } else if (LevelObject(schema).spec("path") == nullptr) {
        ImGui::NewLine();
    } else if (ImGui::Button("Add to the path")) {
        editor.tool = Editor::Tool::DrawPath;
    }
    ImGui::Separator();
    showFields(panels);
}

void showAligning(Editor& editor) {
    using Arrangement = void (*)(LevelDocument&, const Shapes&, const edits::Selection&, Vec2);
    const auto button = [&](const char* label, Arrangement arrange, Vec2 way) {
        ImGui::SameLine();
        if (ImGui::Button(label)) {
            editor.change([&] { arrange(editor.document, editor.shapes, editor.selection, way); });
        }
    };
    showHint("Align");
    button("Left", edits::alignEdges, {-1, 0});
    button("Centre", edits::alignMiddles, {1, 0});
    button("Right", edits::alignEdges, {1, 0});
    button("Spread##across", edits::spread, {1, 0});
    showHint("Align");
    button("Top", edits::alignEdges, {0, 1});
    button("Middle", edits::alignMiddles, {0, 1});
    button("Bottom", edits::alignEdges, {0, -1});
    button("Spread##upward", edits::spread, {0, 1});
}

void showSeveral(PanelContext& panels) {
    showText("{} objects are selected.", panels.editor.selection.size());
    panels.showButton("Mirror");
    ImGui::SameLine();
    panels.showButton("Make a prefab");
    showAligning(panels.editor);
    ImGui::Separator();
    showHint("What they share; a * marks where they differ.");
    showFields(panels);
}

void showOpenPrefab(PanelContext& panels) {
    showText("The prefab {}", printable(inQuotes(panels.editor.document.openPrefab())));
    ImGui::TextWrapped(
        "A change here changes every instance. The cross is where an instance's position goes.");
    panels.showButton("Close the prefab");
}

void showBounds(Editor& editor, const Json& scene) {
    const PlatformerGameScene* shown = editor.preview().scene.get();
    RectF bounds = shown != nullptr ? shown->level().bounds : RectF{};
    for (Vec2* corner : {&bounds.min, &bounds.max}) {
        ImGui::PushID(corner == &bounds.min ? 0 : 1);
        if (beginRow(corner == &bounds.min ? "bounds min" : "bounds max",
                     "Falling below them kills. By default 10 m round everything.",
                     memberOf(scene, "bounds") != nullptr, true)) {
            edits::setBounds(editor.document, std::nullopt);
        }
        if (const std::optional<FieldValue> value = editPair({}, *corner)) {
            *corner = std::get<Vec2>(*value);
            edits::setBounds(editor.document, bounds);
            editor.refresh(); // The widget reads them back from the preview.
        }
        ImGui::PopID();
    }
}

void showLevel(PanelContext& panels) {
    Editor& editor = panels.editor;
    const Json head = editor.document.head();
    const Json* given = memberOf(head, "name");
    std::string name = given != nullptr && given->is_string() ? given->get<std::string>() : "";
    showText("The level  ·  {} objects", editor.document.size());
    ImGui::Separator();
    beginRow("name", "Shown as the level starts.", given != nullptr, false);
    if (ImGui::InputText("##name", &name)) {
        edits::setName(editor.document, name);
    }
    const Json scene = memberOf(head, "scene") != nullptr ? *memberOf(head, "scene") : Json();
    const FieldValues values = editor.document.scene();
    for (const FieldSpec& field : values.table()) {
        const auto set = [&editor, &field](const std::optional<FieldValue>& value) {
            edits::setSceneField(editor.document, field.key, value);
        };
        showFieldRow(panels, {.field = field,
                              .value = valueIn(values, field.key),
                              .isGiven = memberOf(scene, field.key) != nullptr,
                              .set = set});
        showIfRefused(scene, values, field.key);
    }
    showBounds(editor, scene);
}

} // namespace

void showProperties(PanelContext& panels) {
    const Editor& editor = panels.editor;
    if (editor.tool == Editor::Tool::Paint ||
        (editor.selectedObject() != nullptr &&
         TileLayer::isOne(editor.selectedObject()->schema()))) {
        showTilePanel(panels);
    }
    if (const std::optional<std::size_t> index = editor.selected()) {
        showObject(panels, *index);
    } else if (!editor.selection.empty()) {
        showSeveral(panels);
    } else if (!editor.document.openPrefab().empty()) {
        showOpenPrefab(panels);
    } else if (editor.tool != Editor::Tool::Paint) {
        showLevel(panels);
    }
}

} // namespace cogwick
