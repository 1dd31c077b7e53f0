#include "document/pending_hierarchy.hpp"

#include "document/codec.hpp"

#include <unordered_set>

namespace tenon {

Value PendingHierarchy::fields_of(Id id) const {
    if (const auto changed = changes_->find(id); changed != changes_->end()) {
        return changed->second.fields;
    }
    const StoredEntity* stored = document_->find(id);
    return stored != nullptr ? stored->fields : Value{};
}

std::optional<Id> PendingHierarchy::holder_of(std::string_view chain) const {
    while (!chain.empty()) {
        if (const std::optional<Id> id = parse_id(chain);
            id && (fields_of(*id) || document_->find(*id) != nullptr)) {
            return id;
        }
        chain = chain.substr(0, chain.contains('/') ? chain.rfind('/') : 0);
    }
    return std::nullopt;
}

std::vector<Id> PendingHierarchy::in_new_loops() const {
    std::vector<Id> found;
    for (const auto& [id, entity] : *changes_) {
        const StoredEntity* before = document_->find(id);
        if (before != nullptr && before->fields["parent"] == entity.fields["parent"]) {
            continue;
        }
        std::unordered_set<Id> passed{id};
        std::optional<Id> above = parent_of(entity.fields);
        while (above && passed.insert(*above).second) {
            above = parent_of(fields_of(*above));
        }
        if (above == id) {
            found.push_back(id);
        }
    }
    return found;
}

std::vector<Id> PendingHierarchy::removed_but_needed() const {
    std::vector<Value> staying;
    for (const auto& [id, entity] : document_->entities()) {
        staying.push_back(fields_of(id));
    }
    std::unordered_set<Id> found;
    const auto need = [&](std::optional<Id> id) {
        if (id && !fields_of(*id) && found.insert(*id).second) {
            staying.push_back(document_->find(*id)->fields);
        }
    };
    while (!staying.empty()) {
        const Value fields = std::move(staying.back());
        staying.pop_back();
        need(parent_of(fields));
        std::ignore = map_references(fields, [&](const Value& reference) {
            need(holder_of(reference["$entity"].text()));
            return reference;
        });
    }
    return {found.begin(), found.end()};
}

}  // namespace tenon
