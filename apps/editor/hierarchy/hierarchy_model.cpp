#include "editor/hierarchy/hierarchy_model.hpp"

#include "authoring/hierarchy/entity_clipboard.hpp"
#include "authoring/hierarchy/entity_faults.hpp"
#include "authoring/prefabs/roles.hpp"
#include "editor/context/editor_context.hpp"
#include "editor/documents/prefab_views.hpp"
#include "editor/hierarchy/collapsed_problems.hpp"
#include "editor/theme/icons.hpp"
#include "editor/widgets/entity_icon.hpp"
#include "editor/widgets/plain_text.hpp"
#include "editor/widgets/scene_title.hpp"

namespace tenon::editor {
namespace {

constexpr QColor inactive_prefab_text{0x55, 0x70, 0x99};

QVariant entity_tooltip(const Workspace& workspace, const Entity& entity, bool hides_problem) {
    QStringList lines;
    std::ranges::transform(describe(prefab_role(workspace, entity)), std::back_inserter(lines), &to_qt);
    for (const Diagnostic& fault : entity_problems(workspace, entity)) {
        lines.append(as_sentence(fault.message));
    }
    if (hides_problem) {
        lines.append("An entity below this one has an error or a warning.");
    }
    return lines.isEmpty() ? QVariant{} : plain_tooltip(lines.join('\n'));
}

}  // namespace

void HierarchyModel::reset() {
    beginResetModel();
    endResetModel();
}

std::vector<HierarchyNode> HierarchyModel::children_of(const HierarchyNode& parent) const {
    std::vector<HierarchyNode> children;
    if (!parent) {
        for (const Scene& scene : context_->workspace().world().scenes()) {
            children.emplace_back(scene);
        }
    } else if (!outline_->searching()) {
        for (HierarchyNode child = parent.first_child(); child; child = child.next_sibling()) {
            children.push_back(child);
        }
    } else if (parent.is_scene()) {
        for (const Outline::Row& row : outline_->rows()) {
            if (!row.is_scene() && row.scene() == parent.scene()) {
                children.push_back(row.node);
            }
        }
    }
    return children;
}

QModelIndex HierarchyModel::index(int row, int column, const QModelIndex& parent) const {
    const std::vector<HierarchyNode> children = children_of(node_at(parent));
    return column == 0 && row >= 0 && row < std::ssize(children)
               ? createIndex(row, 0, children[row].to_pointer())
               : QModelIndex{};
}

QModelIndex HierarchyModel::parent(const QModelIndex& child) const {
    const HierarchyNode node = node_at(child);
    if (!node || node.is_scene()) {
        return {};
    }
    const HierarchyNode above = outline_->searching() ? HierarchyNode{node.scene()} : node.parent();
    const std::vector<HierarchyNode> siblings = children_of(above.parent());
    return createIndex(static_cast<int>(std::ranges::find(siblings, above) - siblings.begin()), 0,
                       above.to_pointer());
}

int HierarchyModel::rowCount(const QModelIndex& parent) const {
    return static_cast<int>(children_of(node_at(parent)).size());
}

QVariant HierarchyModel::data(const QModelIndex& index, int role) const {
    const HierarchyNode node = node_at(index);
    if (!node) {
        return {};
    }
    return node.is_scene() ? scene_data(node.scene(), role) : entity_data(node.entity(), role);
}

QVariant HierarchyModel::scene_data(const Scene& scene, int role) const {
    const OpenScene* open = context_->workspace().open_scene_of(scene);
    const bool active = scene == context_->active_scene().get();
    switch (role) {
    case Qt::DisplayRole:
        return open != nullptr
                   ? marked_title(*open)
                   : to_qt(std::filesystem::path{scene.path()}.stem().string() + " (loaded in play)");
    case Qt::DecorationRole:
        return icon(context_->workspace().in_prefab_view() ? "cube" : "map",
                    active ? colors::text : colors::dim_text);
    case Qt::ForegroundRole:
        return active ? colors::text : colors::dim_text;
    case Qt::FontRole: {
        QFont font;
        font.setWeight(active ? QFont::DemiBold : QFont::Normal);
        return font;
    }
    case Qt::ToolTipRole:
        return plain_tooltip((scene.path().empty() ? "Not saved yet" : to_qt(scene.path())) +
                             (active ? "\nNew entities go to this scene." : ""));
    default:
        return {};
    }
}

QVariant HierarchyModel::entity_data(const Entity& entity, int role) const {
    const Workspace& workspace = context_->workspace();
    switch (role) {
    case Qt::DisplayRole:
        return entity.name().empty() ? "Unnamed" : to_qt(entity.name());
    case Qt::DecorationRole:
        return entity_icon(workspace, entity);
    case Qt::ForegroundRole:
        return text_color(entity);
    case Qt::FontRole: {
        QFont font;
        font.setItalic(entity.name().empty() || clipboard_->is_cut(entity));
        return font;
    }
    case Qt::ToolTipRole:
        return entity_tooltip(workspace, entity, collapsed_problem(entity).has_value());
    case badge_role:
        return prefab_role(workspace, entity).is_added_child ? icon("circle-plus", colors::y_axis)
                                                             : QVariant{};
    case problem_role:
        return problem_icon(entity);
    default:
        return {};
    }
}

std::optional<Severity> HierarchyModel::collapsed_problem(const Entity& entity) const {
    const Outline::Row row{.node = HierarchyNode{entity}, .depth = 1};
    return outline_->can_fold(row) && !outline_->is_unfolded(row) ? collapsed_problems_->below(entity)
                                                                  : std::nullopt;
}

QVariant HierarchyModel::problem_icon(const Entity& entity) const {
    if (const std::vector<Diagnostic> faults = entity_problems(context_->workspace(), entity);
        !faults.empty()) {
        return icon(std::ranges::max(faults, {}, &Diagnostic::severity).severity);
    }
    const std::optional<Severity> below = collapsed_problem(entity);
    return below ? icon("circle-down", below == Severity::error ? colors::error : colors::warning)
                 : QVariant{};
}

QColor HierarchyModel::text_color(const Entity& entity) const {
    const ResolvedEntity* stored = context_->workspace().resolved(entity);
    const bool faded = !entity.active_in_hierarchy() || clipboard_->is_cut(entity);
    if (stored != nullptr && stored->placeholder) {
        return colors::error;
    }
    if (stored != nullptr && (stored->part || stored->fields["prefab"])) {
        return faded ? inactive_prefab_text : colors::accent_text;
    }
    return faded ? colors::disabled_text : colors::text;
}

}  // namespace tenon::editor
