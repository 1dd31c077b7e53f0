#include "document/resolve/expander.hpp"

#include "document/codec.hpp"
#include "document/schema/former_names.hpp"

#include <tenon/text.hpp>

#include <algorithm>

namespace tenon {
namespace {

/// If a model cannot be instantiated as a prefab, adds a MeshRenderer for the whole model, which makes the
/// placeholder visible.
Value with_stand_in(const Value& fields) {
    const std::string path = lower_case(fields["prefab"]["$asset"].text());
    const bool is_model =
        std::ranges::any_of(std::array{".gltf", ".glb", ".obj", ".fbx"},
                            [&](const char* extension) { return path.ends_with(extension); });
    return is_model && !fields["components"]["MeshRenderer"]
               ? with_field(fields, FieldPath{"components", "MeshRenderer", "mesh"}, fields["prefab"],
                            Shape::entity)
               : fields;
}

/// Overrides are sorted by id. Keys that are not valid ids come last.
const Value& override_of(const Value& overrides, Id part) {
    const auto id_of = [](const Member& entry) { return parse_id(entry.name()).value_or(Id{~0ULL}); };
    const auto found = std::ranges::lower_bound(overrides.members(), part, {}, id_of);
    return found != overrides.members().end() && parse_id(found->name()) == part ? found->value
                                                                                 : absent_value;
}

Value inherited_fields(const Prefab::Part& part, std::string_view instance) {
    return part.refers_to_entities ? reroute(part.entity.fields, instance) : part.entity.fields;
}

Value part_fields(const Prefab& prefab, const Prefab::Part& part, std::string_view instance,
                  const Value& overrides) {
    Value fields = inherited_fields(part, instance);
    const Value& override_fields = override_of(overrides, part.entity.id);
    return override_fields ? EntityOverride{override_fields, prefab.schema}.applied_to(fields)
                           : std::move(fields);
}

ResolvedEntity as_root(ResolvedEntity self, const Prefab& prefab, std::string_view instance) {
    const Prefab::Part& root = *prefab.tree.front().part;
    self.fields =
        EntityOverride{override_of(self.fields["overrides"], root_id), prefab.schema, self.fields}.applied_to(
            inherited_fields(root, instance));
    self.placeholder = root.entity.placeholder;
    return self;
}

}  // namespace

std::span<const Id> NameIndex::find(std::string_view name) {
    if (!std::exchange(used_, true)) {
        for (const auto& [id, entity] : document_->entities()) {
            if (const Value& own = entity.fields["name"]; own.is_string()) {
                ids_[own.text()].push_back(id);
            }
        }
    }
    const auto found = ids_.find(name);
    return found == ids_.end() ? std::span<const Id>{} : found->second;
}

Value NameIndex::resolve(const Value& reference) {
    const Value& name = reference["$name"];
    const std::span<const Id> ids = name.is_string() ? find(name.text()) : std::span<const Id>{};
    return ids.size() == 1 ? encode_entity_ref(chain_of({.id = ids[0], .owner = ids[0]}, *document_))
                           : reference;
}

Value reroute(const Value& fields, std::string_view instance) {
    return map_references(fields, [&](const Value& reference) {
        return decode_entity_ref(reference)
                   ? encode_entity_ref(join_chains(instance, reference["$entity"].text()))
                   : reference;
    });
}

std::unordered_set<Id> removed_parts(const Prefab& prefab, const Value& overrides) {
    std::vector<Id> pending;
    for (const Member& entry : overrides.members()) {
        if (entry.value["removed"].as_bool() == true && parse_id(entry.name()).value_or(root_id) != root_id) {
            pending.push_back(*parse_id(entry.name()));
        }
    }
    if (pending.empty()) {
        return {};
    }
    std::unordered_multimap<Id, Id> children;
    for (const auto& [id, part] : prefab.parts) {
        if (part.entity.declared_parent) {
            children.emplace(*part.entity.declared_parent, id);
        }
    }
    std::unordered_set<Id> removed;
    while (!pending.empty()) {
        const Id id = pending.back();
        pending.pop_back();
        if (prefab.parts.contains(id) && removed.insert(id).second) {
            const auto [first, last] = children.equal_range(id);
            std::for_each(first, last, [&](const auto& child) { pending.push_back(child.second); });
        }
    }
    return removed;
}

Value FoldedInstance::fields_of(const Prefab::Part& part) const {
    return part_fields(*prefab, part, key.text(), overrides);
}

ResolvedEntity FoldedInstance::root(ResolvedEntity stored) const {
    return as_root(std::move(stored), *prefab, key.text());
}

ResolvedEntity Expander::own_entity(Id id, const StoredEntity& stored) {
    ResolvedEntity self{.id = id, .fields = stored.fields, .owner = id};
    if (catalog_->schema() != nullptr) {
        self.fields = adopt_former_names(self.fields, *catalog_->schema());
    }
    if (self.fields.has_references()) {
        self.fields =
            map_references(self.fields, [this](const Value& reference) { return names_.resolve(reference); });
    }
    const Value& parent = self.fields["parent"];
    self.declared_parent = parse_id(parent.text());
    if (!self.fields.is_object() || (parent && !parent.is_null() && !self.declared_parent)) {
        self.fault = Fault::malformed;
    }
    return self;
}

void Expander::expand(Id id, const StoredEntity& stored, const std::function<void(ResolvedEntity)>& add) {
    expand(own_entity(id, stored), add);
}

std::optional<FoldedInstance> Expander::expand_or_fold(Id id, const StoredEntity& stored,
                                                       const std::function<void(ResolvedEntity)>& add) {
    ResolvedEntity self = own_entity(id, stored);
    const Prefab* prefab = self.fields["prefab"] ? &catalog_->find(self.fields["prefab"]) : nullptr;
    const Value& overrides = self.fields["overrides"];
    const Value& of_root = overrides["root"];
    const bool root_alone = overrides.members().size() == (of_root ? 1U : 0U);
    if (prefab == nullptr || !prefab->is_plain_tree || parse_id(stored.key.text()) != id ||
        of_root.members().size() != (of_root["set"] ? 1U : 0U) ||
        (!root_alone && !removed_parts(*prefab, overrides).empty())) {
        expand(std::move(self), add);
        return std::nullopt;
    }
    FoldedInstance folded{.prefab = prefab,
                          .key = stored.key,
                          .overrides = root_alone ? Value{} : overrides,
                          .root_override = of_root};
    add(std::move(self));
    return folded;
}

void Expander::expand(ResolvedEntity self, const std::function<void(ResolvedEntity)>& add) {
    const Prefab* prefab = self.fields["prefab"] ? &catalog_->find(self.fields["prefab"]) : nullptr;
    if (prefab == nullptr || !prefab->usable()) {
        self.placeholder = prefab != nullptr;
        self.fields = self.placeholder
                          ? with_stand_in(EntityOverride{absent_value, nullptr, self.fields}.applied_to({}))
                          : std::move(self.fields);
        add(std::move(self));
        return;
    }
    const Value& overrides = self.fields["overrides"];
    const std::string chain = chain_of(self, *document_);
    const std::unordered_set<Id> removed = removed_parts(*prefab, overrides);
    add(as_root(self, *prefab, chain));
    for (const auto& [part_id, part] : prefab->parts) {
        if (part_id != root_id && !removed.contains(part_id)) {
            add({.id = join(self.id, part_id),
                 .declared_parent = join(self.id, part.entity.declared_parent.value_or(root_id)),
                 .fields = part_fields(*prefab, part, chain, overrides),
                 .owner = self.id,
                 .part = part.chain,
                 .nesting = static_cast<std::uint8_t>(part.entity.nesting + 1),
                 .fault = part.entity.fault,
                 .placeholder = part.entity.placeholder});
        }
    }
}

}  // namespace tenon
