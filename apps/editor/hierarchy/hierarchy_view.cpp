#include "editor/hierarchy/hierarchy_view.hpp"

#include "authoring/hierarchy/entity_clipboard.hpp"
#include "authoring/hierarchy/entity_commands.hpp"
#include "editor/context/editor_context.hpp"
#include "editor/hierarchy/rename_box.hpp"
#include "editor/widgets/drag_data.hpp"
#include "editor/widgets/entity_icon.hpp"
#include "editor/widgets/plain_text.hpp"

#include <QApplication>
#include <QDrag>
#include <QMouseEvent>
#include <QPainter>
#include <ranges>

namespace tenon::editor {

HierarchyView::HierarchyView(EditorContext& context, EntityClipboard& clipboard)
    : OutlineView(context, clipboard), clipboard_(&clipboard), rename_box_(new RenameBox{context, *this}),
      drop_(context, *this) {
    setAcceptDrops(true);
    slow_click_.setSingleShot(true);
    slow_click_.callOnTimeout([this, &context] {
        if (hasFocus() && !context.workspace().long_work().running()) {
            rename(context.selection().primary());
        }
    });
    connections_ = {
        context.workspace().world_replaced.connect([this] {
            press_.reset();
            anchor_ = {};
        }),
        context.finish_typing.connect([this] { slow_click_.stop(); }),
    };
}

void HierarchyView::rename(const Entity& entity) {
    rename_box_->open(entity);
}

void HierarchyView::select_all() {
    std::vector<Entity> entities;
    if (outline().searching()) {
        entities = outline().entities_between(0, static_cast<int>(outline().rows().size()) - 1);
    } else {
        entities = context().workspace().world().graph().all_entities();
    }
    if (!hasFocus()) {
        std::erase_if(entities,
                      [this](const Entity& each) { return !context().visibility().is_pickable(each); });
    }
    select_in_place(entities);
}

void HierarchyView::choose(const Entity& entity, Qt::KeyboardModifiers modifiers) {
    const Selection& selection = context().selection();
    if (!selection.contains(anchor_)) {
        anchor_ = selection.primary();
    }
    std::vector<Entity> chosen =
        modifiers.testFlag(Qt::ControlModifier) ? selection.entities() : std::vector<Entity>{};
    const std::optional<int> from = outline().row_of(anchor_);
    const std::optional<int> to = outline().row_of(entity);
    if (modifiers.testFlag(Qt::ShiftModifier) && from && to) {
        chosen.append_range(outline().entities_between(*from, *to));
    } else if (std::erase(chosen, entity) == 0) {
        chosen.push_back(entity);
        anchor_ = entity;
    }
    last_row_ = to.value_or(0);
    select_in_place(chosen);
}

std::vector<Entity> HierarchyView::with_selection(const Entity& entity) const {
    return context().selection().contains(entity) ? context().selection().entities() : std::vector{entity};
}

bool HierarchyView::press_control(const QMouseEvent& event) {
    const std::optional<int> number = row_at(event.pos());
    if (!number) {
        return false;
    }
    const Outline::Row row = outline().rows()[*number];
    const RowLayout layout = layout_of(*number);
    Visibility& visibility = context().visibility();
    if (outline().can_fold(row) && layout.arrow.contains(event.pos())) {
        outline().set_unfolded(row, !outline().is_unfolded(row), event.modifiers().testFlag(Qt::AltModifier));
    } else if (row.is_scene() && layout.lock.contains(event.pos())) {
        menu_wanted.notify(viewport()->mapToGlobal(layout.lock.bottomLeft()), row.scene());
    } else if (!row.is_scene() && layout.eye.contains(event.pos())) {
        set_covered(visibility.hidden, with_selection(row.entity()), !visibility.is_hidden(row.entity()));
    } else if (!row.is_scene() && layout.lock.contains(event.pos())) {
        set_covered(visibility.locked, with_selection(row.entity()), !visibility.is_locked(row.entity()));
    } else if (layout.open.contains(event.pos()) && opens_prefab(row)) {
        choose(row.entity(), {});
        context().actions().run("prefab.open");
    } else {
        return false;
    }
    return true;
}

bool HierarchyView::is_on_selected_name(int row, const QPoint& position) const {
    const Entity entity = outline().rows()[row].entity();
    const Selection& selection = context().selection();
    const QRect text = layout_of(row).text;
    return entity && selection.keys().size() == 1 && selection.contains(entity) && text.contains(position) &&
           position.x() <= text.left() + fontMetrics().horizontalAdvance(indexAt(position).data().toString());
}

void HierarchyView::focusInEvent(QFocusEvent* event) {
    just_clicked_into_ =
        event->reason() == Qt::MouseFocusReason || event->reason() == Qt::ActiveWindowFocusReason;
    OutlineView::focusInEvent(event);
}

void HierarchyView::mousePressEvent(QMouseEvent* event) {
    press_.reset();
    slow_click_.stop();
    const bool had_keyboard = !std::exchange(just_clicked_into_, false);
    if (event->button() == Qt::LeftButton && !press_control(*event)) {
        const std::optional<int> row = row_at(event->pos());
        press_ = {.position = event->pos(),
                  .entity = row ? outline().rows()[*row].entity() : Entity{},
                  .renames = row && had_keyboard && event->modifiers() == Qt::NoModifier &&
                             is_on_selected_name(*row, event->pos())};
    }
}

void HierarchyView::mouseMoveEvent(QMouseEvent* event) {
    if (press_ && press_->entity && event->buttons().testFlag(Qt::LeftButton) &&
        (event->pos() - press_->position).manhattanLength() >= QApplication::startDragDistance()) {
        const Entity entity = press_->entity;
        press_.reset();
        start_drag(entity);
    }
}

void HierarchyView::mouseReleaseEvent(QMouseEvent* event) {
    const std::optional<Press> press = std::exchange(press_, {});
    if (press && press->entity) {
        choose(press->entity, event->modifiers());
        if (press->renames) {
            slow_click_.start(QApplication::doubleClickInterval());
        }
    } else if (press && event->modifiers() == Qt::NoModifier) {
        context().selection().clear();
    }
}

void HierarchyView::mouseDoubleClickEvent(QMouseEvent* event) {
    press_.reset();
    slow_click_.stop();
    const std::optional<int> number = row_at(event->pos());
    if (event->button() != Qt::LeftButton || press_control(*event) || !number) {
        return;
    }
    if (const Outline::Row row = outline().rows()[*number]; row.is_scene()) {
        context().active_scene().set(row.scene());
    } else if (event->modifiers() == Qt::NoModifier) {
        choose(row.entity(), {});
        context().actions().run("view.frame");
    } else {
        mousePressEvent(event);
    }
}

void HierarchyView::contextMenuEvent(QContextMenuEvent* event) {
    if (event->reason() == QContextMenuEvent::Keyboard) {
        const std::optional<int> row = outline().row_of(context().selection().primary());
        menu_wanted.notify(viewport()->mapToGlobal(layout_of(row.value_or(0), 1).text.bottomLeft()), {});
        return;
    }
    const std::optional<Outline::Row> row =
        row_at(event->pos()).transform([this](int number) { return outline().rows()[number]; });
    if (!row) {
        context().selection().clear();
    } else if (const Entity entity = row->entity()) {
        // Make it the last selected entity, which Rename and Paste As Child act on.
        std::vector<Entity> chosen = with_selection(entity);
        std::erase(chosen, entity);
        chosen.push_back(entity);
        select_in_place(chosen);
    }
    menu_wanted.notify(event->globalPos(), row && row->is_scene() ? row->scene() : Scene{});
}

void HierarchyView::step(int rows, Qt::KeyboardModifiers modifiers) {
    const std::span<const Outline::Row> all = outline().rows();
    const int last = static_cast<int>(all.size()) - 1;
    const std::optional<int> current = outline().row_of(context().selection().primary());
    const int start = current.value_or(outline().searching() ? 0 : last_row_ - (rows > 0 ? 1 : 0));
    // Skip scene rows. If there is no entity before the end of the list, search in the other direction.
    for (const int direction : {rows > 0 ? 1 : -1, rows > 0 ? -1 : 1}) {
        for (int row = std::min(std::max(start + rows, 0), last); row >= 0 && row <= last; row += direction) {
            if (!all[row].is_scene()) {
                choose(all[row].entity(), modifiers & Qt::ShiftModifier);
                scroll_to_row(row);
                return;
            }
        }
    }
}

void HierarchyView::fold_or_step(bool unfold, bool all_below) {
    const Entity entity = context().selection().primary();
    const std::optional<int> number = outline().row_of(entity);
    if (!number) {
        return;
    }
    const Outline::Row row = outline().rows()[*number];
    if (outline().can_fold(row) && (all_below || outline().is_unfolded(row) != unfold)) {
        outline().set_unfolded(row, unfold, all_below);
    } else if (unfold && outline().can_fold(row)) {
        step(1);
    } else if (const std::optional<int> parent = outline().row_of(entity.parent()); parent && !unfold) {
        step(*parent - *number);
    }
}

void HierarchyView::keyPressEvent(QKeyEvent* event) {
    slow_click_.stop();
    const int page = std::max(1, (viewport()->height() / hierarchy_row_height) - 1);
    const int all = static_cast<int>(outline().rows().size());
    const std::pair<int, int> steps[] = {{Qt::Key_Up, -1},        {Qt::Key_Down, 1},
                                         {Qt::Key_PageUp, -page}, {Qt::Key_PageDown, page},
                                         {Qt::Key_Home, -all},    {Qt::Key_End, all}};
    const int key = event->key();
    if (const auto* found = std::ranges::find(steps, key, &std::pair<int, int>::first);
        found != std::end(steps)) {
        step(found->second, event->modifiers());
    } else if (key == Qt::Key_Left || key == Qt::Key_Right) {
        fold_or_step(key == Qt::Key_Right, event->modifiers().testFlag(Qt::AltModifier));
    } else if (key == Qt::Key_Escape) {
        clipboard_->cancel_cut();
        viewport()->update();
    } else {
        event->ignore();
    }
}

void HierarchyView::start_drag(const Entity& entity) {
    auto* drag = new QDrag{this};
    const std::vector<Entity> entities = with_selection(entity);
    const QString others = entities.size() > 1 ? " +" + QString::number(entities.size() - 1) : "";
    drag->setMimeData(entities_drag(entities));
    drag->setPixmap(
        drag_picture(*this, entity_icon(context().workspace(), entity), to_qt(entity.name()) + others));
    drag->setHotSpot({-16, -16});  // Offset so that it does not cover the drop indicator.
    forget_pointer();
    drag->exec(Qt::MoveAction | Qt::CopyAction | Qt::LinkAction, Qt::MoveAction);
}

void HierarchyView::dragEnterEvent(QDragEnterEvent* event) {
    drop_.enter(*event);
}

void HierarchyView::dragMoveEvent(QDragMoveEvent* event) {
    drop_.move(*event);
}

void HierarchyView::dragLeaveEvent(QDragLeaveEvent* /*event*/) {
    drop_.leave();
}

void HierarchyView::dropEvent(QDropEvent* event) {
    drop_.drop(*event);
}

void HierarchyView::paintEvent(QPaintEvent* event) {
    OutlineView::paintEvent(event);
    QPainter painter{viewport()};
    drop_.paint(painter);
}

void HierarchyView::scrollContentsBy(int /*right*/, int /*down*/) {
    rename_box_->follow_row();
    viewport()->update();
}

void HierarchyView::updateGeometries() {
    OutlineView::updateGeometries();
    rename_box_->follow_row();
}

}  // namespace tenon::editor
