#include "editor/shelves/shelves_panel.hpp"

#include "authoring/hierarchy/entity_commands.hpp"
#include "authoring/hud/new_elements.hpp"
#include "editor/context/editor_context.hpp"
#include "editor/context/viewpoint.hpp"
#include "editor/theme/icons.hpp"
#include "editor/widgets/drag_data.hpp"
#include "editor/widgets/plain_text.hpp"

#include <QDrag>
#include <QKeyEvent>
#include <QScrollBar>
#include <QTreeWidget>

namespace tenon::editor {
namespace {

class ShelvesPanel final : public QTreeWidget {
public:
    explicit ShelvesPanel(EditorContext& context) : context_(&context) {
        setHeaderHidden(true);
        setIndentation(14);
        setIconSize({14, 14});
        setExpandsOnDoubleClick(false);
        setDragDropMode(DragOnly);
        fill();
        types_changed_ = context.workspace().code().types_changed.connect([this] { fill(); });
        connect(this, &QTreeWidget::itemDoubleClicked, this, [this](QTreeWidgetItem* row) { create(row); });
        connect(this, &QTreeWidget::itemExpanded, this, [this](QTreeWidgetItem* row) { remember(*row); });
        connect(this, &QTreeWidget::itemCollapsed, this, [this](QTreeWidgetItem* row) { remember(*row); });
        connect(this, &QTreeWidget::itemClicked, this,
                [](QTreeWidgetItem* row) { row->setExpanded(!row->isExpanded()); });
    }

protected:
    void startDrag(Qt::DropActions /*supported*/) override {
        if (const auto found = blueprints_.find(currentItem()); found != blueprints_.end()) {
            auto* drag = new QDrag{this};
            drag->setMimeData(blueprint_drag(found->second));
            drag->setPixmap(currentItem()->icon(0).pixmap(QSize{20, 20}, devicePixelRatio()));
            drag->setHotSpot({-12, -12});
            drag->exec(Qt::CopyAction | Qt::MoveAction, Qt::CopyAction);
        }
    }

    void keyPressEvent(QKeyEvent* event) override {
        if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
            create(currentItem());
        } else {
            QTreeWidget::keyPressEvent(event);
        }
    }

private:
    static constexpr std::string_view closed_key = "shelves.closed";

    void fill() {
        const QSignalBlocker block_expand_signals{this};
        const int scrolled = verticalScrollBar()->value();
        blueprints_.clear();
        clear();
        for (Blueprint& blueprint : blueprints(context_->workspace().schema())) {
            if (!blueprint.shelf.empty()) {
                add(std::move(blueprint));
            }
        }
        doItemsLayout();
        verticalScrollBar()->setValue(scrolled);
    }

    void add(Blueprint blueprint) {
        auto* row = new QTreeWidgetItem{&shelf(blueprint.shelf), {to_qt(blueprint.name)}};
        row->setIcon(0, icon(blueprint.icon,
                             blueprint.fields["components"]["Light"] ? colors::warning : colors::dim_text));
        row->setToolTip(0, QString{"Drag it into the %1 view or onto the Hierarchy, or double-click it."}.arg(
                               blueprint.shelf == "UI" ? "Game" : "Scene"));
        blueprints_.emplace(row, std::move(blueprint));
    }

    QTreeWidgetItem& shelf(const std::string& name) {
        if (const QList<QTreeWidgetItem*> found = findItems(to_qt(name), Qt::MatchExactly);
            !found.isEmpty()) {
            return *found.front();
        }
        auto* heading = new QTreeWidgetItem{this, {to_qt(name)}};
        QFont bold = font();
        bold.setWeight(QFont::DemiBold);
        heading->setFont(0, bold);
        heading->setFlags(Qt::ItemIsEnabled);
        heading->setExpanded(!context_->view_state().get(closed_key)[name]);
        return *heading;
    }

    void remember(const QTreeWidgetItem& heading) {
        ViewState& state = context_->view_state();
        state.set(closed_key, with_member(state.get(closed_key), heading.text(0).toStdString(),
                                          heading.isExpanded() ? Value{} : Value::boolean(true)));
    }

    void create(const QTreeWidgetItem* row) {
        const auto found = blueprints_.find(row);
        if (found == blueprints_.end()) {
            return;
        }
        Workspace& workspace = context_->workspace();
        const Scene scene = context_->active_scene().get();
        const bool is_on_hud = !hud_element_in(found->second.fields, workspace.schema()).empty();
        const Value fields =
            is_on_hud ? found->second.fields : placed_in_view(*context_, found->second.fields);
        create_entities(workspace, {&fields, 1},
                        is_on_hud ? location_for_hud_element(workspace, scene) : Location{.scene = scene});
        if (is_on_hud) {
            context_->show_panel("game");
        }
    }

    EditorContext* context_;
    std::map<const QTreeWidgetItem*, Blueprint> blueprints_;
    Connection types_changed_;
};

}  // namespace

QWidget* make_shelves_panel(EditorContext& context) {
    return new ShelvesPanel{context};
}

}  // namespace tenon::editor
