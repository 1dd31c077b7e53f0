#include "authoring/edits/step_summary.hpp"

#include "assets/loading/resolved_data.hpp"
#include "authoring/edits/change_text.hpp"
#include "base/text/single_line.hpp"
#include "document/merge/diff/entity_path.hpp"
#include "document/merge/fields.hpp"
#include "document/schema/effective_value.hpp"
#include "document/schema/layering.hpp"

#include <algorithm>

namespace tenon {
namespace {

constexpr std::size_t most_lines = 3;

/// The lines of a summary. Once it is full, further entities and files are only counted.
class SummaryLines {
public:
    /// Calls `describe` for one entity or file, unless the summary is full.
    template <class Describe>
    void add(Describe describe) {
        if (full()) {
            ++others_;
        } else if (std::string line = describe(); !line.empty()) {
            lines_.push_back(std::move(line));
        }
    }

    [[nodiscard]] bool full() const { return lines_.size() >= most_lines; }

    [[nodiscard]] std::string text() const {
        return concat(join_text(lines_, "; "), others_ > 0 ? concat("; and ", others_, " more") : "");
    }

private:
    std::vector<std::string> lines_;
    std::size_t others_ = 0;
};

std::string values_line(std::string_view subject, std::span<const std::string> values) {
    return values.empty() ? "" : concat(subject, ": ", short_list(values));
}

/// Describes the changes to the entities of one open scene or prefab.
class SceneSummary {
public:
    SceneSummary(const Transaction::DocumentChanges& changes, const ResolvedScene& scene,
                 const Schema& schema, SummaryLines& lines)
        : changes_(&changes.entities), scene_(&scene), schema_(&schema), lines_(&lines) {}

    void write() {
        std::vector<Id> ids;
        for (const auto& [id, change] : *changes_) {
            if (!follows_its_parent(change)) {
                ids.push_back(id);
            }
        }
        std::ranges::sort(ids);
        for (const Id id : ids) {
            const Transaction::Change& change = changes_->at(id);
            if (is_restructured(change)) {
                lines_->add([&] { return restructuring_line(id, change); });
            } else if (change.after.fields["prefab"] && !lines_->full()) {
                add_instance(id, change);
            } else {
                lines_->add([&] { return edit_line(id, change.before.fields, change.after.fields); });
            }
        }
    }

private:
    /// Returns true if the entity was added or removed, or if it now comes from another prefab or from none.
    static bool is_restructured(const Transaction::Change& change) {
        return !change.before.fields || !change.after.fields ||
               !equivalent(change.before.fields["prefab"], change.after.fields["prefab"]);
    }

    /// An entity that was added or removed together with its parent gets no line of its own.
    [[nodiscard]] bool follows_its_parent(const Transaction::Change& change) const {
        if (change.before.fields && change.after.fields) {
            return false;
        }
        const Value& fields = change.before.fields ? change.before.fields : change.after.fields;
        const std::optional<Id> parent = parse_id(fields["parent"].text());
        const auto found = parent ? changes_->find(*parent) : changes_->end();
        return found != changes_->end() && is_restructured(found->second);
    }

    /// Returns the path that an entity had, given its name and parent at the time.
    [[nodiscard]] std::string former_path(Id id, std::string_view name, std::optional<Id> parent) const {
        return concat(parent ? path_in_scene(*scene_, *parent) + '/' : "", name_in_path(name, id));
    }

    [[nodiscard]] std::string former_path(Id id, const Value& fields) const {
        std::string name{fields["name"].text()};
        if (name.empty() && fields["prefab"]) {
            name = std::filesystem::path{fields["prefab"]["$asset"].text()}.stem();
        }
        return former_path(id, name, parse_id(fields["parent"].text()));
    }

    [[nodiscard]] std::string restructuring_line(Id id, const Transaction::Change& change) const {
        if (!change.after.fields) {
            return scene_->find(id) == nullptr ? former_path(id, change.before.fields) + " removed" : "";
        }
        const std::string path = path_in_scene(*scene_, id);
        if (!change.before.fields) {
            return path + " added";
        }
        const Value& prefab = change.after.fields["prefab"];
        return prefab ? concat(path, " made an instance of ", value_text(prefab, {})) : path + " unpacked";
    }

    [[nodiscard]] std::string edit_line(Id id, const Value& before, const Value& after) const {
        std::vector<std::string> values = changed_values_text(before, after, *schema_, entity_namer(*scene_));
        if (after["conflicts"].members().size() < before["conflicts"].members().size()) {
            values.emplace_back("conflict resolved");
        }
        const ResolvedEntity* entity = scene_->find(id);
        if (entity == nullptr || entity->part) {
            return values_line(path_in_scene(*scene_, id), values);
        }
        if (!equivalent(before["parent"], after["parent"], Shape::id)) {
            const std::optional<Id> parent = entity->parent();
            return concat(former_path(id, entity->name(), parse_id(before["parent"].text())), " moved ",
                          parent ? "under " + path_in_scene(*scene_, *parent) : "to the top");
        }
        if (before["order"] != after["order"]) {
            values.emplace_back("reordered among its siblings");
        }
        return values_line(path_in_scene(*scene_, id), values);
    }

    /// An instance is compared as the entities that it resolves to, so that an override shows the prefab's
    /// value.
    void add_instance(Id id, const Transaction::Change& change) {
        const auto expanded = [&](const StoredEntity& stored) {
            std::map<Id, ResolvedEntity> entities;
            Expander{scene_->document(), scene_->catalog()}.expand(id, stored, [&](ResolvedEntity entity) {
                entity.fields = with_member(entity.fields, "overrides", {});
                entities.emplace(entity.id, std::move(entity));
            });
            return entities;
        };
        const std::map<Id, ResolvedEntity> before = expanded(change.before);
        const std::map<Id, ResolvedEntity> after = expanded(change.after);
        const bool overrides_changed = change.before.fields["overrides"] != change.after.fields["overrides"];
        for (const ResolvedEntity& old : std::views::values(before)) {
            const Id part = old.id;
            if (const auto now = after.find(part); now != after.end() && now->second.fields != old.fields) {
                lines_->add([&] {
                    std::string line = edit_line(part, old.fields, now->second.fields);
                    return line.empty() || !overrides_changed ? line : line + " (override)";
                });
            } else if (scene_->find(part) == nullptr && after.contains(old.declared_parent.value_or(id))) {
                lines_->add([&] { return former_path(part, old.name(), old.declared_parent) + " removed"; });
            }
        }
        for (const ResolvedEntity& now : std::views::values(after)) {
            if (!before.contains(now.id) && before.contains(now.declared_parent.value_or(id))) {
                lines_->add([&] { return path_in_scene(*scene_, now.id) + " restored"; });
            }
        }
    }

    const IdMap<Transaction::Change>* changes_;
    const ResolvedScene* scene_;
    const Schema* schema_;
    SummaryLines* lines_;
};

/// Returns a data asset's content with its inherited and default values filled in. The content of any other
/// file is returned as it is.
Value with_implied_values(const Value& content, const std::string& file, const AssetIndex& assets) {
    const AssetCategory category = assets.category_at(file);
    const AssetType* type = assets.types().find(category);
    if (!is_data(category) || type == nullptr || type->values == nullptr) {
        return content;
    }
    const std::string_view key = data_values_key(category);
    const Value values = overlay(resolve_data(assets, {.path = file}, category).inherited, content[key]);
    return with_member(content, key, effective_value(values, *type->values, type->values->initial),
                       Shape::file);
}

/// Describes a change to a data asset, to import settings, or to one entity of a prefab that is not open.
std::string closed_file_line(const std::string& file, Id id, const Transaction::Change& change,
                             const SummaryContext& context) {
    const Value& before = change.before.fields;
    const Value& after = change.after.fields;
    const EntityNamer by_id = [](std::string_view chain) { return concat("entity ", single_line(chain)); };
    if (change.before.key || change.after.key) {
        const std::string subject =
            concat(name_in_path((after ? after : before)["name"].text(), id), " in ", file);
        return before && after
                   ? values_line(subject, changed_values_text(before, after, *context.schema, by_id))
                   : concat(subject, after ? " added" : " removed");
    }
    const auto show = [&](const Value& value) { return value ? value_text(value, by_id) : "default"; };
    std::vector<std::string> values;
    for (const FieldDifference& difference :
         field_differences(with_implied_values(before, file, *context.assets),
                           with_implied_values(after, file, *context.assets), Shape::file)) {
        // The first key is only the section of the file that has the values.
        const std::span keys = std::span{difference.path}.subspan(difference.path.size() > 1 ? 1 : 0);
        values.push_back(difference_text(difference, single_line(join_text(keys, ".")),
                                         show(difference.before), show(difference.after)));
    }
    return values_line(file, values);
}

}  // namespace

std::string summarise_step(const History::Step& step, const SummaryContext& context) {
    const auto shown = [&](const std::filesystem::path& file) {
        return single_line(file.lexically_proximate(context.assets->root()).native());
    };
    SummaryLines lines;
    for (const Transaction::DocumentChanges& changes : step.transaction.documents()) {
        if (const ResolvedScene* scene = context.resolved(*changes.document)) {
            SceneSummary{changes, *scene, *context.schema, lines}.write();
            continue;
        }
        for (const auto& [id, change] : changes.entities) {
            lines.add([&] { return closed_file_line(shown(changes.document->file()), id, change, context); });
        }
    }
    for (const FileChange& change : step.files) {
        lines.add([&] {
            if (change.from.empty()) {
                return shown(change.to) + " created";
            }
            return concat(shown(change.from),
                          change.to.empty() ? " moved to the trash" : " → " + shown(change.to));
        });
    }
    return lines.text();
}

}  // namespace tenon
