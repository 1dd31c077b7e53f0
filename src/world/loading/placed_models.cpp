#include "world/loading/placed_models.hpp"

#include "document/codec.hpp"
#include "document/rebase.hpp"
#include "world/loading/scene_following.hpp"

#include <tenon/components/mesh_renderer.hpp>

#include <set>

namespace tenon {
namespace {

/// Returns the roots of that model's instances. It skips unpacked instances, whose parts are stored entities.
std::vector<Entity> instances_of(LiveWorld& world, const std::filesystem::path& model) {
    std::vector<Entity> roots;
    std::unordered_set<Entity> listed;
    for (const Scene& scene : world.scenes()) {
        const EntityRecord& top = SceneGraph::record(scene)->root;
        for (EntityRecord* record = top.first_child; record != nullptr; record = record->next_below(top)) {
            const auto* renderer = record->handle().read<MeshRenderer>();
            if (renderer == nullptr || renderer->node.empty() || record->source == record->id ||
                world.assets().locate(renderer->mesh.model) != model) {
                continue;
            }
            if (const Entity root = scene.find(join(record->id, inverse(id_from_text(renderer->node))));
                root && listed.insert(root).second) {
                roots.push_back(root);
            }
        }
    }
    return roots;
}

/// Builds a document that describes one live instance, edits it, and applies the edits to the world.
class InstanceUpdate {
public:
    InstanceUpdate(const Entity& root, const Document& before, const Document& after)
        : root_(root), before_(&before), after_(&after) {}

    void run(LiveWorld& world) {
        for (const auto& [part, stored] : before_->entities()) {
            if (EntityRecord* record = EntityRecord::of(root_.scene().find(join(root_.id(), part)))) {
                put(record->id, with_live_values(*record, in_instance(stored.fields), part == root_id));
                sources_.emplace(record->id, record->source);
            }
        }
        Result<ResolvedScene> resolved =
            ResolvedScene::resolve(live_, world.assets(), &world.registry().schema());
        if (!world.log().succeeded(resolved) || !world.log().succeeded(resolved->update(edit()))) {
            return;
        }
        const Scene scene = root_.scene();
        const Id owner = EntityRecord::of(root_)->source;
        follow_changes(scene, *resolved, resolved->take_changes(), Announce::no);
        for (const Id id : std::views::keys(live_->entities())) {
            if (EntityRecord* record = EntityRecord::of(scene.find(id))) {
                record->source = sources_.contains(id) ? sources_.at(id) : owner;
            }
        }
    }

private:
    void put(Id id, const Value& fields) {
        live_->put(id, fields ? StoredEntity{.key = Value::string(spell_id(id)), .fields = fields}
                              : StoredEntity{});
    }

    /// Returns a prefab part's fields, with the parent's id converted to its id in the instance.
    [[nodiscard]] Value in_instance(const Value& fields) const {
        const std::optional<Id> parent = parse_id(fields["parent"].text());
        return parent ? with_member(fields, "parent", Value::string(spell_id(join(root_.id(), *parent))),
                                    Shape::entity)
                      : fields;
    }

    /// Returns `fields` with the live entity's pose, and with its values for the components that `fields`
    /// lists.
    [[nodiscard]] static Value with_live_values(EntityRecord& record, Value fields, bool is_root) {
        const Pose pose = record.pose();
        const Pose usual;
        for (const auto& [key, member] :
             {std::pair{"position", &Pose::position}, {"rotation", &Pose::angles}, {"scale", &Pose::scale}}) {
            const bool is_default = is_root || pose.*member == usual.*member;
            fields = with_member(fields, key, is_default ? Value{} : encode(pose.*member), Shape::entity);
        }
        const Value listed = fields["components"];
        for (const Member& type : listed.members()) {
            const Slot* slot = record.slot(type.name());
            fields = with_field(fields, FieldPath{"components", std::string{type.name()}},
                                slot != nullptr ? slot->values : Value{}, Shape::entity);
        }
        return with_member(fields, "active", record.active ? Value{} : Value::boolean(false), Shape::entity);
    }

    /// Returns whether the part or one of its ancestors was in the old prefab, but no longer has an entity.
    [[nodiscard]] bool was_destroyed(Id part) const {
        for (std::optional<Id> next = part; next;
             next = parse_id(after_->find(*next)->fields["parent"].text())) {
            if (before_->find(*next) != nullptr && !sources_.contains(join(root_.id(), *next))) {
                return true;
            }
        }
        return false;
    }

    /// Returns the ids that it changed.
    std::vector<Id> edit() {
        std::set<Id> parts{std::from_range, std::views::keys(before_->entities())};
        parts.insert_range(std::views::keys(after_->entities()));
        std::vector<Id> changed;
        for (const Id part : parts) {
            const Id id = join(root_.id(), part);
            const StoredEntity* was = before_->find(part);
            const StoredEntity* is = after_->find(part);
            if (is != nullptr && was_destroyed(part)) {
                continue;
            }
            put(id, is == nullptr ? Value{}
                    : was == nullptr
                        ? in_instance(is->fields)
                        : rebased_where_unchanged(live_->find(id)->fields, in_instance(was->fields),
                                                  in_instance(is->fields), Shape::entity));
            changed.push_back(id);
        }
        return changed;
    }

    Entity root_;
    const Document* before_;
    const Document* after_;
    std::shared_ptr<Document> live_ = std::make_shared<Document>(root_id);
    IdMap<Id> sources_;  // Maps each existing entity to the stored entity that it was loaded from.
};

}  // namespace

void follow_model_change(LiveWorld& world, const Document& before, const Document& after) {
    for (const Entity& root : instances_of(world, after.file())) {
        if (root) {
            InstanceUpdate{root, before, after}.run(world);
        }
    }
}

}  // namespace tenon
