#include "editor/hierarchy/hierarchy_panel.hpp"

#include "authoring/hierarchy/entity_clipboard.hpp"
#include "editor/context/editor_context.hpp"
#include "editor/hierarchy/entity_actions.hpp"
#include "editor/hierarchy/hierarchy_menus.hpp"
#include "editor/hierarchy/hierarchy_view.hpp"
#include "editor/theme/icons.hpp"
#include "editor/widgets/plain_text.hpp"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMenu>
#include <QScrollBar>
#include <QToolBar>

namespace tenon::editor {
namespace {

std::string fold_case(std::string_view text) {
    return to_qt(text).toCaseFolded().toStdString();
}

class HierarchyPanel final : public QWidget {
public:
    explicit HierarchyPanel(EditorContext& context)
        : context_(&context), clipboard_(context.workspace()), view_(context, clipboard_),
          menus_(view_.menu_wanted.connect([this](QPoint place, Scene scene) { show_menu(place, scene); })),
          refresh_(context.refresh.connect([this] { unfold_opened_prefab(); })) {
        auto* layout = new QVBoxLayout{this};
        layout->setContentsMargins({});
        layout->setSpacing(0);
        layout->addWidget(make_bar());
        layout->addWidget(&view_);
        setFocusProxy(&view_);

        add_entity_actions(context, view_, clipboard_);
        context.actions().add({.id = "hierarchy.search",
                               .text = "Search the Hierarchy",
                               .icon = "magnifying-glass",
                               .shortcuts = {"Ctrl+F"},
                               .menu = "Edit",
                               .group = 40,
                               .scope = this,
                               .run = [this] {
                                   context_->show_panel("hierarchy");
                                   search_->setFocus();
                                   search_->selectAll();
                               }});
    }

private:
    QToolBar* make_bar() {
        auto* bar = new QToolBar;
        QWidget* button = bar->widgetForAction(bar->addAction(icon("plus"), "Create an entity", [this, bar] {
            QMenu& menu = new_menu();
            add_creation_items(menu, *context_, view_, {.scene = context_->active_scene().get()});
            menu.popup(bar->mapToGlobal(bar->rect().bottomLeft()));
        }));
        button->setObjectName("hierarchy.create");

        search_->setObjectName("hierarchy.search");
        search_->setPlaceholderText("Name or t:Type");
        search_->setToolTip("Search by name, by type as in t:Light, or both (Ctrl+F)");
        search_->addAction(icon("magnifying-glass", colors::dim_text), QLineEdit::LeadingPosition);
        clear_ = search_->addAction(icon("xmark", colors::dim_text), QLineEdit::TrailingPosition);
        clear_->setVisible(false);
        search_->installEventFilter(this);
        connect(clear_, &QAction::triggered, search_, &QLineEdit::clear);
        connect(search_, &QLineEdit::textChanged, this, [this](const QString& text) { search(text); });
        bar->addWidget(search_);
        return bar;
    }

    void search(const QString& text) {
        clear_->setVisible(!text.isEmpty());
        view_.outline().search(EntitySearch{text.toStdString(), &fold_case});
        view_.verticalScrollBar()->setValue(0);
        if (const Entity found = context_->selection().primary(); found && !view_.outline().searching()) {
            view_.reveal({&found, 1});
        }
    }

    /// From the search box, Down and Enter go to the first match, and Escape ends the search.
    bool eventFilter(QObject* /*search*/, QEvent* event) override {
        const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
        if (key == Qt::Key_Escape) {
            search_->clear();
        } else if (key == Qt::Key_Down || key == Qt::Key_Return || key == Qt::Key_Enter) {
            view_.step(-static_cast<int>(view_.outline().rows().size()));
        } else {
            return false;
        }
        view_.setFocus();
        return true;
    }

    /// Expands the root of a newly opened prefab, which would otherwise be shown as a single row.
    void unfold_opened_prefab() {
        const Workspace& workspace = context_->workspace();
        const Scene scene = workspace.stage().scenes().front()->live();
        if (std::exchange(shown_, scene) != scene && workspace.stages().shows_prefab()) {
            if (const HierarchyNode root{scene.find(root_id)}; root && root.first_child()) {
                view_.reveal(std::array{root.first_child().entity()});
            }
        }
    }

    QMenu& new_menu() {
        auto* menu = new QMenu{this};
        menu->setAttribute(Qt::WA_DeleteOnClose);
        return *menu;
    }

    void show_menu(const QPoint& place, const Scene& scene) {
        context_->finish_typing.notify();
        QMenu& menu = new_menu();
        if (scene) {
            add_scene_items(menu, *context_, view_, scene);
        } else {
            add_selection_items(menu, *context_, view_);
        }
        menu.popup(place);
    }

    EditorContext* context_;
    EntityClipboard clipboard_;
    HierarchyView view_;
    QLineEdit* search_ = new QLineEdit;
    QAction* clear_ = nullptr;
    Scene shown_;
    Connection menus_;
    Connection refresh_;
};

}  // namespace

QWidget* make_hierarchy_panel(EditorContext& context) {
    return new HierarchyPanel{context};
}

}  // namespace tenon::editor
