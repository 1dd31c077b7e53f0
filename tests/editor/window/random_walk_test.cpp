// Runs every editor command in a seeded random order, on random selections, mixed with random mouse and
// keyboard input. Then it undoes everything, and expects each file to have its original bytes.
#include "assets/models/model_prefab.hpp"
#include "authoring/plugins/panel_layout.hpp"
#include "document/json/json.hpp"
#include "editor/context/preferences.hpp"
#include "editor/scene_view/scene_view.hpp"
#include "editor/support/editor_test.hpp"
#include "editor/support/view_position.hpp"

#include <tenon/text.hpp>

#include <gmock/gmock.h>

#include <QDesktopServices>
#include <QFileDialog>
#include <QMessageBox>
#include <QPushButton>
#include <QTextBrowser>
#include <random>

namespace tenon::testing {
namespace {

/// Returns whether the command may close a document that has an undo history, or switch it to another file.
/// Everything is undone before such a command.
bool ends_history(std::string_view id) {
    return id.starts_with("file.recent_scene") ||
           std::ranges::contains(std::array{"file.new_scene", "file.new_scene_beside", "file.open_scene",
                                            "file.open_scene_beside", "file.close_scene", "file.save_as",
                                            "assets.open", "assets.open_beside"},
                                 id);
}

/// Quit is run last. The other commands here have nothing to act on in a first project with few scenes and no
/// tests.
bool is_left_out(std::string_view id) {
    return id == "file.quit" || id.starts_with("file.recent_project") ||
           (id.starts_with("file.recent_scene") && id != "file.recent_scene.1") ||
           (id.starts_with("tests.") && id != "tests.run_all");
}

class RandomWalk : public EditorTest, public ::testing::WithParamInterface<unsigned> {
protected:
    void SetUp() override {
        write_project();
        editor::Preferences{.source_command = "true"}.save();
        QDesktopServices::setUrlHandler("file", &desktop_, "anchorClicked");
        dialogs.answer_others([this](QWidget& dialog) { answer(dialog); });
        open(folder.path());
        window().resize(1000, 700);  // A small window, because software rendering is slow.
        must(workspace().documents().open_scene(folder / "attic.scene"));  // Adds it to the recent scenes.
        settle();
        open_main_scenes();
        for (OpenScene* scene : workspace().stages().open_documents()) {
            must(scene->save_as(scene->file()));  // Saving embeds the copies of its prefabs.
        }
        original_ = files();
        set_up_tool("TileTool", "Palette", R"({"$asset": "props/kit.data", "id": "d"})");
        set_up_tool("ScatterTool", "Assets", R"([{"$asset": "props/wheel.prefab", "id": "a"}])");
    }

    void set_up_tool(const std::string& tool, const std::string& field, const std::string& value) {
        must(PanelLayout{workspace(), context().plugin_menus(), tool}.set(
            "Set", {"panel", tool, field}, {{tool, must(parse_json(value)).value}}));
    }

    void TearDown() override {
        QDesktopServices::unsetUrlHandler("file");
        if (HasFailure()) {
            std::cout << join_text(trail_, " ") << '\n';
        }
    }

    /// Calls `give` once for each id, in random order.
    void deal(std::vector<std::string> ids, const std::function<void(const std::string&)>& give) {
        for (std::size_t left = ids.size(); left > 1; --left) {  // std::shuffle differs between libraries.
            std::swap(ids[left - 1], ids[below(left)]);
        }
        for (const std::string& id : ids) {
            if (HasFailure()) {
                return;
            }
            meddle();
            give(id);
        }
    }

    void give(const std::string& id) {
        if (id == "prefab.restore" && log.text().contains("restored 'lost.prefab'")) {
            return;  // Open Prefab has already offered to restore it.
        }
        prepare(id);
        constexpr int patience = 200;
        for (int attempt = 1; !is_enabled(id) && (attempt < patience || steps_done() > 0) && !HasFailure();
             ++attempt) {
            if (attempt >= patience && attempt % 20 == 0) {
                undo_one();  // Earlier commands have removed all that it could act on.
            }
            choose_at_random(id);
        }
        trail_.push_back(id);
        ASSERT_TRUE(is_enabled(id)) << id << " was never enabled";
        // Closing a prefab view discards its undo history.
        if (id == "prefab.back") {
            undo_stage();
        }
        context().actions().get(id)->trigger();
        settle();
        if (workspace().play_mode().state() == PlayState::rewound && id.ends_with("frame")) {
            meddle();  // An earlier frame must refuse it.
        }
        if (workspace().play_mode().state() == PlayState::rewound) {
            workspace().play_mode().stop();
        }
        if (id.starts_with("plugin.tool.")) {
            use_the_tool();
        }
        if (id.starts_with("help.")) {
            EXPECT_TRUE(find("manual").close());
            activate(window());
        }
        finish_typing();
    }

    void undo_everything() {
        workspace().play_mode().stop();
        for (undo_stage(); workspace().stages().shows_prefab() && !HasFailure(); undo_stage()) {
            context().actions().run("prefab.back");
        }
        std::map<std::string, std::string> now = files();
        for (const auto& [name, text] : original_) {
            EXPECT_EQ(now[name], text) << name;
        }
        original_ = std::move(now);  // The files from Create Prefab and Save As remain after undo.
    }

    void open_main_scenes() {
        must(workspace().documents().open_scene(folder / "main.scene"));
        must(workspace().documents().open_scene(folder / "annex.scene", OpenMode::beside));
        settle();
    }

    std::vector<std::string> commands(bool ending) {
        std::vector<std::string> ids;
        for (const auto& [settings, action] : context().actions().all()) {
            if (!is_left_out(settings.id) && ends_history(settings.id) == ending) {
                ids.push_back(settings.id);
            }
        }
        return ids;
    }

    std::size_t steps_done() {
        std::size_t steps = 0;
        for (const Stage* stage : workspace().stages().all()) {
            steps += stage->history().done();
        }
        return steps;
    }

private:
    std::size_t below(std::size_t count) { return random_() % count; }

    void write_project() {
        const auto write = [this](const char* name, const std::string& text) {
            folder.write(name, must(Document::parse(text)).text());
        };
        folder.write("tenon.json", R"({"tenon": 1, "start_scene": {"$asset": "main.scene"},
            "packages": [{"id": "tenon.level_tools"}]})");
        folder.write("props/kit.data",
                     R"({"tenon": 1, "id": "d", "type": "TilePalette", "values": {"cell_size": [1, 1, 1],
            "tiles": {"wheel": {"asset": {"$asset": "props/wheel.prefab", "id": "a"}}}}})");
        write("props/wheel.prefab", R"({"tenon": 1, "id": "a", "entities": {
            "root": {"name": "Wheel", "components": {"MeshRenderer": {"mesh": "cylinder"}}},
            "11": {"name": "Hub", "parent": "root", "components": {"Light": {"type": "point"}}}}})");
        write("props/cart.prefab", R"({"tenon": 1, "id": "c", "entities": {
            "root": {"name": "Cart", "components": {"MeshRenderer": {}}},
            "21": {"name": "Seat", "parent": "root", "order": "a0"},
            "22": {"parent": "root", "order": "a1", "prefab": {"$asset": "props/wheel.prefab", "id": "a"}}}})");
        write("main.scene", R"({"tenon": 1, "id": "51", "entities": {
            "1": {"name": "Camera", "order": "a0", "position": [0, 2, 9], "components": {"Camera": {}}},
            "2": {"name": "Rock", "order": "a1", "components": {"MeshRenderer": {}, "Unknown": {"kept": 1}}},
            "3": {"order": "a2", "position": [3, 0, 0], "prefab": {"$asset": "props/cart.prefab", "id": "c"},
                  "overrides": {"22/11": {"scale": [2, 2, 2]}}},
            "4": {"name": "Flag", "parent": "3/21", "order": "a0"},
            "5": {"order": "a3", "prefab": {"$asset": "lost.prefab", "id": "f"}}},
            "prefabs": {"000000000000000f": {"tenon": 1, "id": "f", "entities": {"root": {"name": "Lost"}}}}})");
        write("annex.scene", R"({"tenon": 1, "id": "52", "entities": {
            "6": {"name": "Spare", "order": "a0", "prefab": {"$asset": "props/wheel.prefab", "id": "a"}}}})");
        write("attic.scene", R"({"tenon": 1, "id": "53", "entities": {
            "7": {"name": "Old", "order": "a0", "components": {"MeshRenderer": {}}}}})");
        folder.write("props/notes.txt", "notes");
        folder.write("props/plain.shader", "void surface(inout Surface s) {}");
        folder.write("props/shard.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n");
    }

    /// The start scene is a project setting, so changing it cannot be undone.
    std::map<std::string, std::string> files() {
        std::map<std::string, std::string> texts;
        for (const auto& entry : std::filesystem::recursive_directory_iterator{folder.path()}) {
            const std::string name = entry.path().lexically_relative(folder.path());
            if (entry.is_regular_file() && !name.starts_with(".tenon/") && name != "tenon.json") {
                texts[name] = folder.read(name);
            }
        }
        return texts;
    }

    bool is_enabled(const std::string& id) {
        context().actions().update();
        return context().actions().get(id)->isEnabled();
    }

    /// Sets up the preconditions of a command that selecting entities and files cannot provide.
    void prepare(const std::string& id) {
        if (id == "play.pause" || id == "play.step" || id == "play.replay" || id == "play.stop") {
            workspace().play_mode().play();
        } else if (id.starts_with("timeline.")) {
            workspace().play_mode().step();
            workspace().play_mode().step();
            workspace().timeline().step(-1);
        } else if (id == "console.go_to_frame") {
            workspace().play_mode().step();
        } else if (id.starts_with("prefab.") || id.starts_with("file.") || id.starts_with("plugin") ||
                   id.ends_with("do") || below(4) == 0) {
            workspace().play_mode().stop();
        }
        const bool needs_scenes = id == "file.save_one" || id.starts_with("prefab.") ||
                                  id == "console.select_entity" || id == "edit.keep_play_changes";
        while (workspace().stages().shows_prefab() && id != "prefab.back" &&
               (needs_scenes || below(8) == 0)) {
            give("prefab.back");
        }
        if (is_enabled(id)) {
            return;
        }
        if (id == "prefab.back") {
            open_a_prefab();
        } else if (id == "assets.place_as_prefab") {
            bring_back_the_model();
        } else if (id == "edit.undo" || id == "file.revert") {
            give("entity.create_empty");
        } else if (id == "edit.keep_play_changes") {
            workspace().play_mode().play();
            context().actions().run("entity.create_cube");
            workspace().play_mode().stop();
        } else if (id == "assets.undo") {
            give("assets.create_folder");
        } else if (id == "edit.redo" || id == "assets.redo") {
            give(id.substr(0, id.size() - 4) + "undo");
        } else if (id.starts_with("console.")) {
            choose_a_message();
        }
    }

    void open_a_prefab() {
        give("prefab.open");
        if (!is_enabled("prefab.back")) {  // A model's instance cannot be opened.
            EXPECT_THAT(log.text(), ::testing::HasSubstr(model_is_read_only));
            const auto entries = std::views::values(workspace().assets().index().entries());
            const auto prefab = std::ranges::find(entries, AssetCategory::prefab, &AssetEntry::category);
            ASSERT_NE(prefab, entries.end());
            must(workspace().documents().open_prefab(folder / (*prefab).path));
            settle();
        }
    }

    void bring_back_the_model() {
        const auto has_model = [this] {
            return std::ranges::contains(std::views::values(workspace().assets().index().entries()),
                                         AssetCategory::model, &AssetEntry::category);
        };
        while (!has_model() && steps_done() > 0 && !HasFailure()) {  // An earlier command deleted it.
            workspace().play_mode().stop();
            undo_one();
        }
    }

    void choose_a_message() {
        const Entity some = workspace().world().graph().all_records().front()->handle();
        log.report({.message = "a message",
                    .file = workspace().open_scene_of(some.scene())->file(),
                    .line = 1,
                    .entity = some.id()});
        context().show_panel("console");
        if (!context().actions().get("console.show_errors")->isChecked()) {
            context().actions().run("console.show_errors");
        }
        auto& list = find_in<QAbstractItemView>("console");
        ASSERT_TRUE(
            eventually([&] { return !rows_of(list).empty() && rows_of(list).back().contains("a message"); }));
        list.setCurrentIndex(list.model()->index(list.model()->rowCount() - 1, 0));
    }

    void choose_at_random(std::string_view id) {
        if (id.starts_with("assets.")) {
            choose_a_file();
        } else {
            choose_entities();
        }
    }

    void choose_a_file() {
        const auto& entries = workspace().assets().index().entries();
        const std::string path =
            std::next(entries.begin(), static_cast<std::ptrdiff_t>(below(entries.size())))->first;
        context().reveal_asset.notify(path);
    }

    void choose_entities() {
        const auto all = workspace().world().graph().all_records();
        std::vector<Entity> chosen;
        for (std::size_t count = all.empty() ? 0 : 1 + (below(4) / 2 * below(3)); count > 0; --count) {
            chosen.push_back(all[below(all.size())]->handle());
        }
        context().selection().set(chosen);
    }

    /// Performs a random action that is not a command: selecting, typing a value, or dragging a handle or a
    /// row.
    void meddle() {
        const std::size_t what = below(24);
        trail_.push_back(concat('(', what, ')'));
        if (what < 8) {
            choose_entities();
        } else if (what < 10) {
            choose_a_file();
        } else if (what < 13 && context().selection().primary() &&
                   workspace().play_mode().state() != PlayState::rewound) {
            context().selection().show_assets({});  // The Inspector may be showing a file instead.
            context().show_panel("inspector");
            enter(find(std::array{"position.0", "rotation.1", "scale.2"}[what - 10]),
                  QString::number(1 + below(5)));
        } else if (what == 13) {
            drag_a_handle();
        } else if (what == 14) {
            auto& rows = find_in<QAbstractItemView>("hierarchy");
            const std::vector<std::string> names = rows_of(rows);
            const Spot to = row(rows, QString::fromStdString(names[below(names.size())]));
            drag(row(find_in<QAbstractItemView>("shelves"), "Cube"), to);
        } else if (what == 15) {
            apply_an_override();
        }
    }

    void drag_a_handle() {
        context().show_panel("scene");
        context().actions().run("view.frame");
        auto& view = find_in<editor::SceneView>("scene");
        if (const std::optional<QPointF> middle =
                view.gizmo() ? position_in(view, view.gizmo()->origin) : std::nullopt;
            middle && view.rect().contains(middle->toPoint())) {
            drag({view, *middle}, Spot{view, *middle}.moved(25, -15));
        }
    }

    void use_the_tool() {
        context().show_panel("scene");
        auto& view = find_in<editor::SceneView>("scene");
        const auto spot = [&] {  // The tool's card covers the left of the view.
            return Spot{view, view.rect().bottomRight()}.moved(-10 - static_cast<int>(below(80)),
                                                               -10 - static_cast<int>(below(80)));
        };
        const Spot from = spot();
        drag(from, spot());
        click(spot());
    }

    void apply_an_override() {
        if (const auto& button = find<QPushButton>("prefab:overrides");
            !button.isVisible() || !button.text().startsWith("Overrides")) {
            return;
        }
        click(find("prefab:overrides"));
        if (find("overrides:apply_all").isEnabled()) {
            dialogs.expect_menu([this](QWidget& menu) {
                const QList<QAction*> items = menu.actions();
                if (!items.isEmpty()) {
                    items[static_cast<qsizetype>(below(static_cast<std::size_t>(items.size())))]->trigger();
                }
                menu.close();
            });
            click(find("overrides:apply_all"));
        }
        close_popups();
    }

    static void close_popups() {
        while (QWidget* popup = QApplication::activePopupWidget()) {
            popup->close();
        }
        settle();
    }

    /// A command may have started a rename, or opened a list to choose from.
    void finish_typing() {
        window().activateWindow();
        if (trail_.back() == "component.add") {
            type(std::array{"light", "camera", "collider"}[below(3)]);
            press("Return");
        } else if (QApplication::activePopupWidget() == nullptr &&
                   qobject_cast<QLineEdit*>(QApplication::focusWidget()) != nullptr) {
            if (trail_.back() == "hierarchy.search") {
                press("Escape");
            } else {
                type("n" + QString::number(++names_));
                press("Return");
            }
        }
        close_popups();
    }

    void answer(QWidget& dialog) {
        auto* files = qobject_cast<QFileDialog*>(&dialog);
        auto* question = qobject_cast<QMessageBox*>(&dialog);
        if (files != nullptr && files->acceptMode() == QFileDialog::AcceptSave) {
            enter_file(dialog, folder / concat("saved ", ++names_));
        } else if (files != nullptr && trail_.back().starts_with("file.open_scene")) {
            enter_file(dialog, folder / "attic.scene");
        } else if (question != nullptr) {
            trail_.push_back("[" + question->text().toStdString() + "]");
            const QList<QAbstractButton*> buttons = question->buttons();
            const auto accepting =
                std::ranges::find(buttons, QMessageBox::AcceptRole,
                                  [&](QAbstractButton* each) { return question->buttonRole(each); });
            click(**accepting);
        } else {
            dialog.close();
        }
    }

    /// In the Asset window, Ctrl+Z undoes both edits and file operations, following the order in which they
    /// were made.
    void undo_one() {
        ASSERT_LT(++undos_, 300) << "undo does not come to an end";
        context().show_panel("assets");
        press("Ctrl+Z");
    }

    /// Undoes every step of the current stage, and saves it.
    void undo_stage() {
        workspace().play_mode().stop();
        while (workspace().stage().history().done() > 0 && !HasFailure()) {
            undo_one();
        }
        context().actions().run("file.save");
    }

    std::mt19937 random_{GetParam()};
    std::map<std::string, std::string> original_;
    std::vector<std::string> trail_;
    int names_ = 0;
    int undos_ = 0;
    QTextBrowser desktop_;  // Receives the files that would be opened in other programs.
};

TEST_P(RandomWalk, EveryCommandCanBeGivenAndUndoingAllRestoresEveryFile) {
    std::size_t most_steps = 0;
    deal(commands(false), [&](const std::string& id) {
        give(id);
        most_steps = std::max(most_steps, steps_done());
    });
    EXPECT_GT(most_steps, 15U);
    undo_everything();

    deal(commands(true), [this](const std::string& id) {
        undo_everything();
        give(id);
        give("entity.create_cube");
        undo_everything();
        open_main_scenes();
    });
    context().actions().run("file.quit");
    EXPECT_FALSE(window().isVisible());
}

INSTANTIATE_TEST_SUITE_P(Seeds, RandomWalk, ::testing::Values(8, 10));

}  // namespace
}  // namespace tenon::testing
