#include "editor/assets/assets_panel.hpp"

#include "editor/assets/asset_actions.hpp"
#include "editor/assets/asset_browser.hpp"
#include "editor/assets/asset_commands.hpp"
#include "editor/assets/asset_keys.hpp"
#include "editor/assets/file_commands.hpp"
#include "editor/assets/usage_list.hpp"
#include "editor/context/editor_context.hpp"
#include "editor/theme/icons.hpp"
#include "editor/widgets/action_button.hpp"

#include <QApplication>
#include <QBoxLayout>
#include <QMenu>
#include <QTimer>
#include <QToolButton>

namespace tenon::editor {
namespace {

constexpr std::string_view as_list_key = "assets.as_list";

class AssetsPanel final : public QWidget {
public:
    explicit AssetsPanel(EditorContext& context)
        : context_(&context), browser_(new AssetBrowser{context, requests_}), usages_(new UsageList{context}),
          commands_(context, *browser_, requests_) {
        add_asset_actions(context, *browser_, commands_, *usages_);
        lay_out();
        connect_views();
        claim_asset_keys(*browser_, context.actions(), commands_.files());
    }

private:
    void lay_out() {
        Actions& actions = context_->actions();
        auto* create = new QToolButton;
        create->setObjectName("asset_create");
        create->setIcon(icon("plus"));
        create->setIconSize({13, 13});
        create->setToolTip("Create a folder, a scene, a prefab, a material or a data asset");
        connect(create, &QToolButton::clicked, this, [this, create] {
            show_menu("Assets/Create", create->mapToGlobal(create->rect().bottomLeft()));
        });

        browser_->list().show_as_icons(!context_->view_state().get(as_list_key));
        QToolButton* as_list = action_button(actions.add(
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

        undo_ = action_button(actions.get("assets.undo"), Qt::ToolButtonTextBesideIcon);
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
            // Deferred, because opening the item may replace the rows.
            QTimer::singleShot(0, this,
                               [this, item = item_at(row)] { open_asset(*context_, *browser_, item); });
        });
        connections_ = {
            commands_.changed.connect([this] {
                usages_->hide();  // The files that it lists may have moved.
            }),
            context_->refresh.connect([this] { undo_->setVisible(!commands_.files().next_undo().empty()); }),
            context_->reveal_asset.connect([this](const std::string& path) { reveal_keeping_focus(path); }),
        };
    }

    /// Shows a popup with the same items as the menu at `path` in the menu bar.
    void show_menu(const QString& path, const QPoint& where) {
        context_->actions().update();
        QMenu menu{this};
        std::map<QString, QMenu*> submenus{{path, &menu}};
        std::optional<int> group;
        std::vector<const Actions::Entry*> entries;
        for (const Actions::Entry& entry : context_->actions().all()) {
            if (entry.settings.menu.startsWith(path)) {
                entries.push_back(&entry);
            }
        }
        std::ranges::stable_sort(entries, {},
                                 [](const Actions::Entry* entry) { return entry->settings.group; });
        for (const Actions::Entry* entry : entries) {
            const auto& [settings, action] = *entry;
            QMenu*& submenu = submenus[settings.menu];
            if (std::exchange(group, settings.group) != settings.group) {
                (submenu != nullptr ? submenu : &menu)->addSeparator();
            }
            submenu = submenu != nullptr ? submenu : menu.addMenu(settings.menu.section('/', -1));
            submenu->addAction(action.get());
        }
        menu.exec(where);
    }

    /// Reveals the file, but leaves keyboard focus in the panel that asked, where Delete has a different
    /// meaning.
    void reveal_keeping_focus(const std::string& path) {
        QWidget* focused = QApplication::focusWidget();
        browser_->reveal(std::array{path});
        if (focused != nullptr && focused->isVisible()) {
            focused->setFocus();
        }
    }

    EditorContext* context_;
    FileRequests requests_;
    AssetBrowser* browser_;
    UsageList* usages_;
    FileCommands commands_;
    QToolButton* undo_ = nullptr;
    std::vector<Connection> connections_;
};

}  // namespace

QWidget* make_assets_panel(EditorContext& context) {
    return new AssetsPanel{context};
}

}  // namespace tenon::editor
