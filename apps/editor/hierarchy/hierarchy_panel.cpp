#include "editor/hierarchy/hierarchy_panel.hpp"

#include "editor/context/editor_context.hpp"
#include "editor/theme/icons.hpp"
#include "editor/widgets/entity_icon.hpp"
#include "editor/widgets/plain_text.hpp"

#include <QScopedValueRollback>
#include <QScrollBar>
#include <QTreeWidget>
#include <unordered_set>

namespace tenon::editor {
namespace {

/// A row. That of a scene has an empty entity.
struct Row final : QTreeWidgetItem {
    using QTreeWidgetItem::QTreeWidgetItem;

    Entity entity;
};

Entity entity_of(const QTreeWidgetItem* item) {
    return static_cast<const Row*>(item)->entity;
}

class HierarchyPanel final : public QTreeWidget {
public:
    explicit HierarchyPanel(EditorContext& context) : workspace_(&context.workspace()) {
        setHeaderHidden(true);
        setUniformRowHeights(true);
        setSelectionMode(ExtendedSelection);
        connect(this, &QTreeWidget::itemSelectionChanged, this, [this] { select_chosen_rows(); });
        connect(this, &QTreeWidget::itemExpanded, this,
                [this](auto* row) { expanded_.insert(entity_of(row).id()); });
        connect(this, &QTreeWidget::itemCollapsed, this,
                [this](auto* row) { expanded_.erase(entity_of(row).id()); });
        connections_ = {
            context.refresh.connect([this] { refresh(); }),
            workspace_->world_replaced.connect([this] {
                shown_revision_.reset();
                refresh_rows();
            }),
            workspace_->selection().changed.connect([this] { selection_due_ = true; }),
        };
    }

private:
    void refresh() {
        refresh_rows();
        if (std::exchange(selection_due_, false)) {
            show_selection();
            if (const auto primary = rows_.find(workspace_->selection().primary()); primary != rows_.end()) {
                scrollToItem(primary->second);  // Expands what lies above it, too.
            }
        }
        const std::vector<Scene> scenes = workspace_->world().scenes();
        for (int index = 0; const Scene& scene : scenes) {
            const OpenScene* open = workspace_->open_scene_of(scene);
            topLevelItem(index++)->setText(
                0, to_qt(open != nullptr ? open->title() + (open->modified() ? "*" : "") : scene.path()));
        }
    }

    void refresh_rows() {
        const LiveWorld& world = workspace_->world();
        if (const std::pair revision{world.structure_revision(), world.scenes()};
            std::exchange(shown_revision_, revision) == revision) {
            return;
        }
        const QScopedValueRollback guard{showing_, true};
        const int scrolled = verticalScrollBar()->value();
        clear();
        rows_.clear();
        for (const Scene& scene : world.scenes()) {
            add_scene(scene);
        }
        show_selection();
        doItemsLayout();
        verticalScrollBar()->setValue(scrolled);
    }

    void add_scene(const Scene& scene) {
        auto* top = new Row{this};
        QFont bold = font();
        bold.setWeight(QFont::DemiBold);
        top->setFont(0, bold);
        top->setIcon(0, icon("map"));
        top->setFlags(Qt::ItemIsEnabled);
        top->setExpanded(true);

        const EntityRecord& root = LiveWorld::record(scene)->root;
        for (EntityRecord* record = root.first_child; record != nullptr; record = record->next_below(root)) {
            add_entity(record->handle(), record->parent == &root ? top : rows_.at(record->parent->handle()));
        }
    }

    void add_entity(const Entity& entity, Row* parent) {
        auto* row = new Row{parent};
        row->entity = entity;
        row->setText(0, to_qt(entity.name()));
        row->setIcon(0, entity_icon(*workspace_, entity));
        if (!entity.active_in_hierarchy()) {
            row->setForeground(0, colors::disabled_text);
        }
        row->setExpanded(expanded_.contains(entity.id()));
        rows_.emplace(entity, row);
    }

    void show_selection() {
        const QScopedValueRollback guard{showing_, true};
        clearSelection();
        for (const Entity& entity : workspace_->selection().entities()) {
            if (const auto row = rows_.find(entity); row != rows_.end()) {
                row->second->setSelected(true);
            }
        }
    }

    void select_chosen_rows() {
        if (!showing_) {
            workspace_->selection().set(
                std::vector<Entity>{std::from_range, std::views::transform(selectedItems(), &entity_of)});
        }
    }

    Workspace* workspace_;
    std::unordered_map<Entity, Row*> rows_;
    std::unordered_set<Id> expanded_;
    std::optional<std::pair<std::uint64_t, std::vector<Scene>>> shown_revision_;
    bool selection_due_ = false;
    bool showing_ = false;  // Whether the rows' selection is changing from here, and not by a click.
    std::vector<Connection> connections_;
};

}  // namespace

QWidget* make_hierarchy_panel(EditorContext& context) {
    return new HierarchyPanel{context};
}

}  // namespace tenon::editor
