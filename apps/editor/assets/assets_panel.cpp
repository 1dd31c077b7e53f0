#include "editor/assets/assets_panel.hpp"

#include "authoring/files/asset_edit.hpp"
#include "editor/assets/asset_browser.hpp"
#include "editor/assets/asset_commands.hpp"
#include "editor/assets/asset_keys.hpp"
#include "editor/assets/system_trash.hpp"
#include "editor/assets/usage_list.hpp"
#include "editor/context/editor_context.hpp"
#include "editor/prefabs/prefab_commands.hpp"
#include "editor/prefabs/prefab_views.hpp"
#include "editor/theme/icons.hpp"
#include "editor/widgets/dialogs.hpp"
#include "editor/widgets/plain_text.hpp"

#include <QApplication>
#include <QBoxLayout>
#include <QClipboard>
#include <QMenu>
#include <QTimer>
#include <QToolButton>

namespace tenon::editor {
namespace {

namespace fs = std::filesystem;

using Paths = AssetEdit::Paths;

constexpr std::string_view as_list_key = "assets.as_list";

QToolButton* make_button(QAction* action, Qt::ToolButtonStyle style = Qt::ToolButtonIconOnly) {
    auto* button = new QToolButton;
    button->setDefaultAction(action);
    button->setToolButtonStyle(style);
    button->setIconSize({13, 13});
    button->setFocusPolicy(Qt::NoFocus);
    return button;
}

class AssetsPanel final : public QWidget {
public:
    explicit AssetsPanel(EditorContext& context)
        : context_(&context), files_(context.workspace(), trash_),
          browser_(new AssetBrowser{context, requests_}), usages_(new UsageList{context}) {
        add_create_actions();
        add_open_actions();
        add_edit_actions();
        add_locate_actions();
        add_history_actions();
        lay_out();
        connect_views();
        claim_asset_keys(*browser_, context.actions(), files_);
    }

private:
    void add(ActionSettings settings) {
        settings.menu = settings.menu.isEmpty() ? "Assets" : "Assets/" + settings.menu;
        settings.scope = this;
        context_->actions().add(std::move(settings));
    }

    void add_create_actions() {
        const auto add_creation = [this](std::string id, QString text, std::string icon, std::string name) {
            add({.id = std::move(id),
                 .text = std::move(text),
                 .icon = std::move(icon),
                 .menu = "Create",
                 .group = 10,
                 .run = [this, name = std::move(name)] {
                     name_new(files_.create(browser_->folder(), name));
                 }});
        };
        add_creation("assets.create_folder", "Folder", "folder", "New Folder");
        add_creation("assets.create_scene", "Scene", "map", "New Scene.scene");
        add_creation("assets.create_prefab", "Prefab", "cube", "New Prefab.prefab");
        add_creation("assets.create_material", "Material", "palette", "New Material.material");
        add({.id = "assets.create_variant",
             .text = "Prefab Variant",
             .icon = "cubes",
             .menu = "Create",
             .group = 10,
             .run = [this] { name_new(files_.create_variant(only().path)); },
             .enabled = [this] { return has_one() && (is_prefab(only()) || is_model(only())); }});
    }

    void add_open_actions() {
        add({.id = "assets.open",
             .text = "Open",
             .icon = "folder-open",
             .group = 20,
             .run = [this] { open(only()); },
             .enabled = [this] { return has_one(); }});
        add({.id = "assets.open_beside",
             .text = "Open Beside",
             .group = 20,
             .run = [this] { open_scene_asset(*context_, *this, file_of(only()), OpenMode::beside); },
             .enabled =
                 [this] { return has_scene() && workspace().find_document(file_of(only())) == nullptr; }});
        add({.id = "assets.place_as_prefab",
             .text = "Place as Prefab",
             .icon = "sitemap",
             .group = 20,
             .tooltip = "With an entity for each of the model's nodes. Or hold Alt as you drop it in the "
                        "Scene view.",
             .run = [this] { place_as_prefab(*context_, only().path); },
             .enabled = [this] { return has_one() && is_model(only()); }});
        add({.id = "assets.set_start_scene",
             .text = "Set as Start Scene",
             .icon = "flag",
             .group = 20,
             .run = [this] { set_start_scene(*context_, *this, only().path); },
             .enabled =
                 [this] {
                     const Project& project = workspace().project();
                     return has_scene() && !project.is_stand_in() &&
                            workspace().assets().locate(project.start_scene()) != file_of(only());
                 }});
    }

    void add_edit_actions() {
        add({.id = "assets.rename",
             .text = "Rename",
             .icon = "pen",
             .shortcuts = {"F2"},
             .group = 30,
             .run = [this] { begin_rename(); },
             .enabled = [this] { return has_one(); }});
        add({.id = "assets.duplicate",
             .text = "Duplicate",
             .icon = "clone",
             .shortcuts = {"Ctrl+D"},
             .group = 30,
             .run =
                 [this] { reveal(conclude("It cannot be duplicated.", files_.duplicate(selected_paths()))); },
             .enabled = [this] { return !browser_->selected().empty(); }});
        add({.id = "assets.delete",
             .text = "Delete…",
             .icon = "trash",
             .shortcuts = {"Del", "Shift+Del"},
             .group = 30,
             .run = [this] { remove(); },
             .enabled = [this] { return !browser_->selected().empty(); }});
    }

    void add_locate_actions() {
        add({.id = "assets.find_usages",
             .text = "Find Usages",
             .icon = "link",
             .group = 40,
             .run =
                 [this] {
                     come_forward();
                     usages_->find(only().path);
                 },
             .enabled = [this] { return has_one(); }});
        add({.id = "assets.show_in_file_manager",
             .text = "Show in File Manager",
             .icon = "arrow-up-right-from-square",
             .group = 40,
             .run = [this] {
                 const AssetItem here{.path = browser_->folder(), .is_folder = true};
                 const AssetItem item = has_one() ? only() : here;
                 open_on_desktop(*context_, *this,
                                 item.is_folder ? file_of(item) : file_of(item).parent_path());
             }});
        add({.id = "assets.copy_path",
             .text = "Copy Path",
             .icon = "copy",
             .shortcuts = {"Ctrl+C"},
             .group = 40,
             .run =
                 [this] {
                     QStringList lines;
                     std::ranges::transform(selected_paths(), std::back_inserter(lines), &to_qt);
                     QApplication::clipboard()->setText(lines.join('\n'));
                 },
             .enabled = [this] { return !browser_->selected().empty(); }});
    }

    void add_history_actions() {
        const auto naming = [](const QString& verb, const std::string& step) {
            return verb + " " + (step.empty() ? "File Change" : to_qt(step));
        };
        add({.id = "assets.undo",
             .text = "Undo File Change",
             .icon = "arrow-rotate-left",
             .group = 50,
             .run = [this] { reveal(conclude("It cannot be undone.", files_.undo())); },
             .enabled = [this] { return !files_.next_undo().empty(); },
             .current_text = [this, naming] { return naming("Undo", files_.next_undo()); }});
        add({.id = "assets.redo",
             .text = "Redo File Change",
             .icon = "arrow-rotate-right",
             .group = 50,
             .run = [this] { reveal(conclude("It cannot be redone.", files_.redo())); },
             .enabled = [this] { return !files_.next_redo().empty(); },
             .current_text = [this, naming] { return naming("Redo", files_.next_redo()); }});
    }

    void lay_out() {
        Actions& actions = context_->actions();
        auto* create = new QToolButton;
        create->setObjectName("asset_create");
        create->setIcon(icon("plus"));
        create->setIconSize({13, 13});
        create->setToolTip("Create a folder, a scene, a prefab or a material");
        connect(create, &QToolButton::clicked, this, [this, create] {
            show_menu("Assets/Create", create->mapToGlobal(create->rect().bottomLeft()));
        });

        browser_->list().show_as_icons(!context_->view_state().get(as_list_key));
        QToolButton* as_list = make_button(actions.add(
            {.id = "assets.show_as_list",
             .text = "Show Assets as a List",
             .icon = "list",
             .run =
                 [this] {
                     const bool was_icons = browser_->list().shows_icons();
                     browser_->list().show_as_icons(!was_icons);
                     context_->view_state().set(as_list_key, was_icons ? Value::boolean(true) : Value{});
                 },
             .checked = [this] { return !browser_->list().shows_icons(); }}));
        as_list->setObjectName("asset_as_list");

        undo_ = make_button(actions.get("assets.undo"), Qt::ToolButtonTextBesideIcon);
        undo_->setObjectName("asset_undo");
        browser_->lay_out({.first_tool = create, .last_tool = as_list, .side = usages_, .status = undo_});
        undo_->hide();

        auto* column = new QVBoxLayout{this};
        column->setContentsMargins({});
        column->addWidget(browser_);
        setFocusProxy(browser_);
    }

    void connect_views() {
        for (QAbstractItemView* view :
             std::initializer_list<QAbstractItemView*>{&browser_->tree(), &browser_->list()}) {
            connect(view, &QWidget::customContextMenuRequested, this, [this, view](const QPoint& point) {
                if (view == &browser_->list() && !view->indexAt(point).isValid()) {
                    view->clearSelection();
                }
                show_menu("Assets", view->viewport()->mapToGlobal(point));
            });
        }
        connect(&browser_->list(), &QListView::doubleClicked, this, [this](const QModelIndex& row) {
            QTimer::singleShot(0, this,
                               [this, item = item_at(row)] { open(item); });  // It may replace the rows.
        });
        connections_ = {
            requests_.rename.connect(
                [this](const std::string& path, const std::string& name) { rename(path, name); }),
            requests_.move.connect(
                [this](const Paths& paths, const std::string& folder) { move_to(paths, folder); }),
            requests_.import.connect([this](const std::vector<fs::path>& files, const std::string& folder) {
                reveal(conclude("It cannot be copied into the project.", files_.import(files, folder)));
            }),
            requests_.make_prefabs.connect(
                [this](const std::vector<Entity>& entities, const std::string& folder) {
                    reveal(create_prefabs_in(*context_, *this, entities, folder));
                }),
            context_->reveal_asset.connect([this](const std::string& path) { point_out(path); }),
        };
    }

    /// The same as that menu of the menu bar.
    void show_menu(const QString& path, const QPoint& where) {
        context_->actions().update();
        QMenu menu{this};
        QMenu* submenu = nullptr;
        std::optional<int> group;
        for (const auto& [settings, action] : context_->actions().all()) {
            if (!settings.menu.startsWith(path)) {
                continue;
            }
            if (std::exchange(group, settings.group) != settings.group) {
                menu.addSeparator();
                submenu = settings.menu != path ? menu.addMenu(settings.menu.section('/', -1)) : &menu;
            }
            submenu->addAction(action.get());
        }
        menu.exec(where);
    }

    [[nodiscard]] Workspace& workspace() const { return context_->workspace(); }
    [[nodiscard]] fs::path file_of(const AssetItem& item) const {
        return workspace().assets().root() / item.path;
    }
    [[nodiscard]] bool has_one() const { return browser_->selected().size() == 1; }
    [[nodiscard]] AssetItem only() const { return browser_->selected().front(); }
    [[nodiscard]] bool has_scene() const { return has_one() && is_scene(only()); }

    [[nodiscard]] static bool is_scene(const AssetItem& item) {
        return item.category() == AssetCategory::scene;
    }
    [[nodiscard]] static bool is_prefab(const AssetItem& item) {
        return item.category() == AssetCategory::prefab;
    }
    [[nodiscard]] static bool is_model(const AssetItem& item) {
        return item.category() == AssetCategory::model;
    }

    [[nodiscard]] Paths selected_paths() const {
        Paths paths;
        std::ranges::transform(browser_->selected(), std::back_inserter(paths), &AssetItem::path);
        return paths;
    }

    /// A command from the menu bar may find the panel closed, or behind another.
    void come_forward() {
        if (!isVisible()) {
            context_->show_panel("assets");
        }
    }

    void reveal(const Paths& paths) {
        if (!paths.empty()) {
            come_forward();
            browser_->reveal(paths);
        }
    }

    /// The keyboard stays with the panel that asked, where Delete means something else.
    void point_out(const std::string& path) {
        QWidget* focused = QApplication::focusWidget();
        reveal({path});
        if (focused != nullptr && focused->isVisible()) {
            focused->setFocus();
        }
    }

    /// Shows the error of a change to the files, and what became of them.
    Paths conclude(const QString& failure, const Result<Paths>& outcome) {
        usages_->hide();  // Its rows name files that may be elsewhere now.
        undo_->setVisible(!files_.next_undo().empty());
        browser_->catch_up();
        if (!outcome) {
            report_error(context_->log(), *this, failure, outcome.error());
        }
        return outcome.value_or(Paths{});
    }

    void open(const AssetItem& item) {
        if (item.is_folder) {
            browser_->open_folder(item.path);
        } else if (is_scene(item)) {
            open_scene_asset(*context_, *this, file_of(item), OpenMode::replace);
        } else if (is_prefab(item)) {
            open_prefab_asset(*context_, *this, file_of(item));
        } else if (item.category() == AssetCategory::material) {
            browser_->inspect();
        } else {
            open_on_desktop(*context_, *this, file_of(item));
        }
    }

    void name_new(const Result<Paths>& created) {
        if (const Paths made = conclude("It cannot be created.", created); !made.empty()) {
            reveal(made);
            if (category_of(made.front()) == AssetCategory::material) {
                browser_->inspect();
            }
            begin_rename();
        }
    }

    void begin_rename() {
        QAbstractItemView& view = browser_->active_view();
        come_forward();
        view.edit(view.selectionModel()->selectedIndexes().front());
    }

    void rename(const std::string& path, const std::string& name) {
        const bool was_open = path == browser_->folder();
        const bool was_selected = selected_paths() == Paths{path};
        const bool was_shown = context_->selection().asset() == path;
        const Paths renamed = conclude("It cannot be renamed.", files_.rename(path, name));
        if (was_shown && !renamed.empty()) {
            context_->selection().show_asset(renamed.front());
        }
        if (was_open && !renamed.empty()) {
            browser_->open_folder(renamed.front());
        } else if (was_selected) {
            browser_->list().select(renamed.empty() ? Paths{path} : renamed);
        }
    }

    void move_to(const Paths& paths, const std::string& folder) {
        const bool was_open = paths == Paths{browser_->folder()};
        if (const Paths moved = conclude("It cannot be moved.", files_.move(paths, folder));
            was_open && !moved.empty()) {
            browser_->open_folder(moved.front());
        }
    }

    void remove() {
        const Paths paths = selected_paths();
        if (may_delete(workspace(), *this, browser_->selected())) {
            conclude("It was not deleted.", files_.remove(paths));
        }
    }

    EditorContext* context_;
    SystemTrash trash_;
    AssetEdit files_;
    FileRequests requests_;
    AssetBrowser* browser_;
    UsageList* usages_;
    QToolButton* undo_ = nullptr;
    std::vector<Connection> connections_;
};

}  // namespace

QWidget* make_assets_panel(EditorContext& context) {
    return new AssetsPanel{context};
}

}  // namespace tenon::editor
