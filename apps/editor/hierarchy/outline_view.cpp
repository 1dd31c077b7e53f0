#include "editor/hierarchy/outline_view.hpp"

#include "authoring/hierarchy/entity_clipboard.hpp"
#include "editor/context/editor_context.hpp"
#include "editor/theme/colors.hpp"

#include <QHelpEvent>
#include <QPainter>
#include <QScrollBar>
#include <QToolTip>
#include <ranges>

namespace tenon::editor {
namespace {

constexpr std::string_view folding_key = "hierarchy.folding";

/// The limit on revealed entities, so that box-selecting half a level does not expand all of it.
constexpr std::size_t most_revealed = 32;

constexpr int highlight_ms = 1500;

std::span<const EntityKey> latest(const Selection& selection) {
    return std::span{selection.keys()}.last(std::min(selection.keys().size(), most_revealed));
}

std::vector<Id> ids_of(std::span<const EntityKey> keys) {
    return {std::from_range, std::views::transform(keys, &EntityKey::id)};
}

ToggleState toggle_state_of(bool covered, bool marked) {
    if (marked) {
        return ToggleState::own;
    }
    return covered ? ToggleState::inherited : ToggleState::none;
}

}  // namespace

OutlineView::OutlineView(EditorContext& context, const EntityClipboard& clipboard)
    : context_(&context),
      outline_(std::make_unique<Outline>(context.workspace(), context.view_state().get(folding_key))),
      collapsed_problems_(context, [this] { viewport()->update(); }),
      model_(context, *outline_, clipboard, collapsed_problems_), clipboard_(&clipboard) {
    QAbstractItemView::setModel(&model_);
    setFrameShape(NoFrame);
    setAutoScroll(false);
    setEditTriggers(NoEditTriggers);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    viewport()->setAttribute(Qt::WA_Hover);
    highlight_timer_.setSingleShot(true);
    highlight_timer_.setInterval(highlight_ms);
    highlight_timer_.callOnTimeout([this] { viewport()->update(); });
    connections_ = {
        context.reveal_entity.connect([this](const Entity& entity) { highlight_entity(entity); }),
        context.workspace().world_replaced.connect([this] { highlight_timer_.stop(); }),
        context.refresh.connect([this] { refresh(); }),
        context.workspace().world_replaced.connect([this] { model_.reset(); }),
        outline_->changed.connect([this] {
            context_->view_state().set(folding_key, outline_->to_value());
            context_->request_refresh();
        }),
    };
}

OutlineView::~OutlineView() = default;

void OutlineView::refresh() {
    follow_selection();
    model_.reset();
    if (const std::optional<int> row = outline_->row_of(context_->selection().primary())) {
        selectionModel()->select(model_.index_of(outline_->rows()[*row]), QItemSelectionModel::Select);
    }
    updateGeometries();
    viewport()->update();
}

/// Reveals the selection if it changed. It compares ids, so Play and Stop do not count as a change and do not
/// expand any rows.
void OutlineView::follow_selection() {
    const std::span<const EntityKey> keys = latest(context_->selection());
    if (std::exchange(followed_, ids_of(keys)) != ids_of(keys)) {
        std::vector<Entity> entities{std::from_range, std::views::transform(keys, &EntityKey::entity)};
        std::erase(entities, Entity{});
        reveal(entities);
    }
}

void OutlineView::highlight_entity(const Entity& entity) {
    context_->show_panel("hierarchy");
    reveal({&entity, 1});
    highlighted_ = entity;
    highlight_timer_.start();
    viewport()->update();
}

void OutlineView::select_in_place(std::span<const Entity> entities) {
    context_->selection().set(entities);
    followed_ = ids_of(latest(context_->selection()));
}

void OutlineView::reveal(std::span<const Entity> entities) {
    if (!outline_->searching()) {
        outline_->reveal(entities);
    }
    if (const std::optional<int> row = entities.empty() ? std::nullopt : outline_->row_of(entities.back())) {
        scroll_to_row(*row);
    }
}

void OutlineView::scroll_to_row(int row) {
    updateGeometries();
    const int top = row * hierarchy_row_height;
    const int least = top + hierarchy_row_height - viewport()->height();
    const int nearest = std::min(std::max(verticalOffset(), least), top);
    // After a long jump, centre the row so that its neighbours are visible too.
    const bool far = std::abs(nearest - verticalOffset()) > 2 * hierarchy_row_height;
    verticalScrollBar()->setValue(far ? std::midpoint(least, top) : nearest);
}

void OutlineView::scrollTo(const QModelIndex& index, ScrollHint /*hint*/) {
    if (const HierarchyNode node = HierarchyModel::node_at(index); node.entity()) {
        reveal(std::array{node.entity()});
    } else if (const std::optional<int> row = outline_->row_of(node)) {
        scroll_to_row(*row);
    }
}

void OutlineView::updateGeometries() {
    // One extra row leaves space to click and drop below the last row.
    const int height = static_cast<int>(outline_->rows().size() + 1) * hierarchy_row_height;
    verticalScrollBar()->setRange(0, std::max(0, height - viewport()->height()));
    verticalScrollBar()->setPageStep(viewport()->height());
    verticalScrollBar()->setSingleStep(hierarchy_row_height);
    QAbstractItemView::updateGeometries();
}

int OutlineView::verticalOffset() const {
    return verticalScrollBar()->value();
}

double OutlineView::height_at(const QPoint& position) const {
    return (position.y() + verticalOffset() + 0.5) / hierarchy_row_height;
}

std::optional<int> OutlineView::row_at(const QPoint& position) const {
    const double height = height_at(position);
    return height >= 0 && height < static_cast<double>(outline_->rows().size())
               ? std::optional{static_cast<int>(height)}
               : std::nullopt;
}

RowLayout OutlineView::layout_of(int row, std::optional<int> depth) const {
    return {{0, (row * hierarchy_row_height) - verticalOffset(), viewport()->width(), hierarchy_row_height},
            depth ? *depth : outline_->rows()[row].depth};
}

QRect OutlineView::visualRect(const QModelIndex& index) const {
    const std::optional<int> row = outline_->row_of(HierarchyModel::node_at(index));
    return row ? layout_of(*row).whole : QRect{};
}

QModelIndex OutlineView::indexAt(const QPoint& position) const {
    const std::optional<int> row = row_at(position);
    return row ? model_.index_of(outline_->rows()[*row]) : QModelIndex{};
}

bool OutlineView::isIndexHidden(const QModelIndex& index) const {
    return !outline_->row_of(HierarchyModel::node_at(index));
}

bool OutlineView::opens_prefab(const Outline::Row& row) const {
    const ResolvedEntity* stored = context_->workspace().resolved(row.entity());
    return stored != nullptr && stored->fields["prefab"] && !stored->placeholder &&
           context_->workspace().play_mode().state() == PlayState::editing;
}

void OutlineView::forget_pointer() {
    pointer_.reset();
    viewport()->update();
}

RowState OutlineView::state_of(const Outline::Row& row) const {
    const Entity entity = row.entity();
    const Visibility& visibility = context_->visibility();
    return {
        .is_scene = row.is_scene(),
        .selected = context_->selection().contains(entity),
        .has_keyboard = hasFocus(),
        .faded = entity && (!entity.active_in_hierarchy() || clipboard_->is_cut(entity)),
        .unfolded = outline_->can_fold(row) ? std::optional{outline_->is_unfolded(row)} : std::nullopt,
        .hidden = toggle_state_of(entity && visibility.is_hidden(entity), visibility.hidden.contains(entity)),
        .locked = toggle_state_of(entity && visibility.is_locked(entity), visibility.locked.contains(entity)),
    };
}

void OutlineView::paintEvent(QPaintEvent* event) {
    QPainter painter{viewport()};
    painter.fillRect(event->rect(), colors::panel);
    const std::span<const Outline::Row> rows = outline_->rows();
    const int last =
        std::min(static_cast<int>(height_at(event->rect().bottomLeft())), static_cast<int>(rows.size()) - 1);
    for (int row = static_cast<int>(height_at(event->rect().topLeft())); row <= last; ++row) {
        RowState state = state_of(rows[row]);
        state.hovered = pointer_ && row_at(*pointer_) == row;
        state.opens_prefab = state.hovered && opens_prefab(rows[row]);
        paint_row(painter, layout_of(row), model_.index_of(rows[row]), state);
        if (highlight_timer_.isActive() && highlighted_ && rows[row].entity() == highlighted_) {
            painter.setPen(QPen{colors::warning, 2});
            painter.setBrush(Qt::NoBrush);
            painter.drawRect(layout_of(row).whole.adjusted(1, 1, -1, -1));
        }
    }
    if (outline_->searching() && std::ranges::all_of(rows, &Outline::Row::is_scene)) {
        painter.setFont(font());
        painter.setPen(colors::dim_text);
        painter.drawText(layout_of(static_cast<int>(rows.size()) + 1, 0).whole, Qt::AlignCenter,
                         "No entity matches");
    }
}

QString OutlineView::toggle_tooltip(const QPoint& position) const {
    const std::optional<int> row = row_at(position);
    if (!row || outline_->rows()[*row].is_scene()) {
        return {};
    }
    const RowState state = state_of(outline_->rows()[*row]);
    if (layout_of(*row).eye.contains(position)) {
        return state.hidden == ToggleState::none ? "Hide in the Scene view (H)"
                                                 : "Show in the Scene view (H)";
    }
    if (layout_of(*row).lock.contains(position)) {
        return state.locked == ToggleState::none
                   ? "Lock, so that clicks in the Scene view do not select it (L)"
                   : "Unlock (L)";
    }
    if (layout_of(*row).open.contains(position) && opens_prefab(outline_->rows()[*row])) {
        return "Open the prefab";
    }
    return {};
}

bool OutlineView::viewportEvent(QEvent* event) {
    switch (event->type()) {
    case QEvent::HoverEnter:
    case QEvent::HoverMove:
    case QEvent::HoverLeave:
    case QEvent::DragEnter: {
        const std::optional<QPoint> now =
            event->type() == QEvent::HoverEnter || event->type() == QEvent::HoverMove
                ? std::optional{static_cast<QHoverEvent*>(event)->position().toPoint()}
                : std::nullopt;
        const auto row_under = [this](const QPoint& position) { return row_at(position); };
        if (std::exchange(pointer_, now).and_then(row_under) != now.and_then(row_under)) {
            viewport()->update();
        }
        // Hide hover events from the base class. It would keep the row's index, which dangles once the row's
        // scene is destroyed.
        return event->type() != QEvent::DragEnter || QAbstractItemView::viewportEvent(event);
    }
    case QEvent::ToolTip: {
        const auto& help = *static_cast<QHelpEvent*>(event);
        const QString toggle = toggle_tooltip(help.pos());
        QToolTip::showText(help.globalPos(),
                           toggle.isEmpty() ? indexAt(help.pos()).data(Qt::ToolTipRole).toString() : toggle,
                           viewport());
        return true;
    }
    default:
        return QAbstractItemView::viewportEvent(event);
    }
}

void OutlineView::focusInEvent(QFocusEvent* /*event*/) {
    viewport()->update();
}

}  // namespace tenon::editor
