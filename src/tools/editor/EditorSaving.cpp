// The members of EditorScreen that save and leave, and the questions that keep work from being
// lost.

#include "core/PlainText.h"
#include "io/TextFile.h"
#include "tools/editor/EditorScreen.h"
#include "ui/screens/TitleScreen.h"
#include "ui/workshop/Workshop.h"

namespace cogwick {

void EditorScreen::saveTo(const std::filesystem::path& target, const std::function<void()>& then) {
    _pointer.keepDraft();
    if (!EditedFile::isReadOnly(target)) {
        return saveUnlessChanged(target, then);
    }
    const std::filesystem::path copy =
        freePath((target.parent_path() / target.stem()).string(), ".json");
    _prompt = {target.string() + " is read-only.",
               {{"Save a copy", [=, this](const std::string&) { askWhereToSave(copy, then); }},
                {"Overwrite it anyway",
                 [=, this](const std::string&) { saveUnlessChanged(target, then); }},
                {"Cancel", {}}}};
}

void EditorScreen::saveUnlessChanged(const std::filesystem::path& target,
                                     const std::function<void()>& then) {
    const auto save = [=, this](const std::string& /*typed*/) {
        if (_editor->save(target)) {
            _watcher.watch(target);
            then();
        } else if (target != _editor->file.path()) {
            askWhereToSave(target, then);
            _prompt->question = _editor->status + " Save it as:";
        }
    };
    if (!_editor->file.wouldOverwrite(target)) {
        return save("");
    }
    const bool isOurs = target == _editor->file.path();
    _prompt = {target.string() +
                   (isOurs ? " has changed on disk since it was opened." : " is there already."),
               {{"Overwrite it, and keep a backup", save},
                {"Save as", [=, this](const std::string&) { askWhereToSave(target, then); }},
                {"Cancel", {}}}};
    if (isOurs) {
        _prompt->answers.insert(_prompt->answers.begin() + 1,
                                {"Load it", [this](const std::string&) { _editor->reload(); }});
    }
}

void EditorScreen::askWhereToSave(const std::filesystem::path& offered,
                                  const std::function<void()>& then) {
    const auto save = [=, this](const std::string& typed) {
        saveTo(std::filesystem::path(typed).has_extension() ? typed : typed + ".json", then);
    };
    _prompt = {"Save the level as:", {{"Save", save}, {"Cancel", {}}}, offered.string()};
}

void EditorScreen::askToLeave(const std::function<void()>& go) {
    _pointer.keepDraft();
    if (!_editor->hasUnsavedWork()) {
        return go();
    }
    _editor->autosave();
    const auto discard = [=, this](const std::string& /*typed*/) {
        _discardsWork = true;
        go();
    };
    // The status line goes with the editor, and it may be saying where a backup is.
    const auto tellAndGo = [=, this] {
        fmt::print(stderr, "{}\n", printable(_editor->status));
        go();
    };
    _prompt = {
        "There are changes that haven't been saved.",
        {{"Save them", [=, this](const std::string&) { saveTo(_editor->file.path(), tellAndGo); }},
         {"Discard them", discard},
         {"Go on editing", {}}}};
}

void EditorScreen::goBack() {
    if (_waitingRun) {
        _shell.atOnce([&shell = _shell, run = _waitingRun] { shell.show<PlayScreen>(run); });
    } else if (_editor->file.exists() && _shell.library().holds(_editor->file.path())) {
        goToMyLevels(_shell, _editor->file.path());
    } else {
        goToTitle(_shell);
    }
}

// No answer given in haste loses it: it is restored as a step even if declined, and Esc leaves it
// for the next time.
void EditorScreen::offerAutosave() {
    const std::optional<EditedFile::Autosave> left = _editor->file.autosaved();
    if (!left || left->state == _editor->document.state()) {
        return;
    }
    const auto restore = [this, left](const std::string& /*typed*/) {
        _editor->document.setState(left->state);
        _editor->document.commit();
        if (left->isStale) {
            _editor->file.forgetContents();
        }
    };
    const auto decline = [this, restore](const std::string& typed) {
        restore(typed);
        _editor->undo();
        _editor->status = "Redo would still bring that work back.";
    };
    _prompt = {std::string("The editor last ended with work on this level that wasn't saved.") +
                   (left->isStale
                        ? " The file has changed since, and that work lacks those changes."
                        : ""),
               {{"Bring it back", restore},
                {"Keep the file as it is", decline},
                {"Leave the editor", [this](const std::string&) { goBack(); }}}};
}

} // namespace cogwick
