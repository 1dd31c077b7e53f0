#include "document/resolve/prefab_catalog.hpp"

#include "document/codec.hpp"
#include "document/json/json.hpp"
#include "document/resolve/expander.hpp"

#include <tenon/text.hpp>

#include <algorithm>

namespace tenon {
namespace {

bool refers_to_entities(const Value& fields) {
    bool found = false;
    static_cast<void>(map_references(fields, [&](const Value& reference) {
        found = found || decode_entity_ref(reference);
        return reference;
    }));
    return found;
}

bool has_root(const Document& prefab) {
    const StoredEntity* root = prefab.find(root_id);
    return root != nullptr && root->fields.is_object();
}

void arrange(Prefab& prefab) {
    const auto place_of = [](const Prefab::Part* part) {
        return std::pair{part->entity.parent(), part->entity.fields["order"].text()};
    };
    std::vector<const Prefab::Part*> parts;
    parts.reserve(prefab.parts.size());
    for (const auto& [id, part] : prefab.parts) {
        parts.push_back(&part);
    }
    std::ranges::sort(parts, {},
                      [&](const Prefab::Part* part) { return std::pair{place_of(part), part->entity.id}; });

    std::vector<Prefab::Placed> pending{{.part = &prefab.parts.at(root_id)}};
    while (!pending.empty()) {
        const Prefab::Placed next = prefab.tree.emplace_back(pending.back());
        pending.pop_back();
        const auto children =
            std::ranges::equal_range(parts, std::optional{next.part->entity.id}, {},
                                     [](const Prefab::Part* part) { return part->entity.parent(); });
        for (const Prefab::Part* child : std::views::reverse(children)) {
            pending.push_back({.part = child, .depth = next.depth + 1});
        }
    }
    prefab.is_plain_tree =
        prefab.tree.size() == parts.size() && std::ranges::adjacent_find(parts, {}, place_of) == parts.end();
}

}  // namespace

Result<std::uint64_t> PrefabCatalog::measure(const Value& fields) {
    const Value& reference = fields["prefab"];
    if (!reference) {
        return 1;
    }
    Node& prefab = node(reference);
    too_deep_ = too_deep_ || (prefab.index == 0 && !visit(prefab)) || prefab.depth > max_prefab_depth;
    if (too_deep_) {
        return fail(concat("prefabs are nested over the limit of ", max_prefab_depth, " deep, starting at ",
                           quote(prefab.path)));
    }
    return prefab.size;
}

const Prefab& PrefabCatalog::find(const Value& reference) {
    Node& prefab = node(reference);
    if (prefab.usable() && prefab.parts.empty()) {
        expand(prefab);
    }
    return prefab;
}

std::vector<const Prefab*> PrefabCatalog::prefabs() const {
    std::vector<const Prefab*> all;
    all.reserve(nodes_.size());
    for (const Node& prefab : nodes_) {
        all.push_back(&prefab);
    }
    return all;
}

PrefabCatalog::Node& PrefabCatalog::node(const Value& reference) {
    if (last_found_.first != reference) {
        Node*& known = by_reference_[to_json_line(reference)];
        if (known == nullptr) {
            known = &add_node(decode_asset(reference).value_or(AssetRef{}));
        }
        last_found_ = {reference, known};
    }
    return *last_found_.second;
}

PrefabCatalog::Node& PrefabCatalog::add_node(const AssetRef& reference) {
    auto file = reference ? source_->prefab(reference) : fail(R"("prefab" should be {"$asset": PATH})");
    if (file && !has_root(**file)) {
        file = fail("the prefab has no entity with the id \"root\"", (*file)->file());
    }
    Node* unshared = nullptr;
    Node*& known = file ? by_file_[file->get()] : reference.id ? by_embedded_id_[*reference.id] : unshared;
    if (known != nullptr) {
        return *known;
    }
    known = &nodes_.emplace_back();
    known->path = reference.path;
    known->schema = schema_;
    if (file) {
        known->document = *file;
        return *known;
    }
    known->problem = file.error();
    std::optional<Document> copy = reference.id.and_then([&](Id id) { return scene_->embedded_prefab(id); });
    if (copy && has_root(*copy)) {
        known->document = std::make_shared<const Document>(*std::move(copy));
    }
    return *known;
}

bool PrefabCatalog::visit(Node& prefab) {
    if (path_.size() >= max_prefab_depth) {
        return false;
    }
    prefab.index = prefab.lowest = ++visited_;
    if (!prefab.document) {
        return true;
    }
    prefab.open = true;
    prefab.size = 0;
    open_.push_back(&prefab);
    path_.push_back(&prefab);
    for (const auto& [id, entity] : prefab.document->entities()) {
        Node* inner = entity.fields["prefab"] ? &node(entity.fields["prefab"]) : nullptr;
        if (inner != nullptr && inner->index == 0 && !visit(*inner)) {
            return false;
        }
        if (inner != nullptr && inner->open) {
            prefab.lowest = std::min(prefab.lowest, inner->lowest);
            if (const auto start = std::ranges::find(path_, inner); start != path_.end() && !prefab.cyclic) {
                std::string chain;
                std::for_each(start, path_.end(),
                              [&](const Node* link) { chain += concat(link->path, " contains "); });
                prefab.problem =
                    Diagnostic{.message = concat("a prefab cannot contain itself: ", chain, inner->path)};
                prefab.cyclic = true;
            }
        }
        prefab.size = std::min(prefab.size + (inner != nullptr ? inner->size : 1), max_entities + 1);
        prefab.depth = std::max(prefab.depth, inner != nullptr ? inner->depth + 1 : 1);
    }
    path_.pop_back();
    if (prefab.lowest == prefab.index) {
        close_component(prefab);
    }
    return true;
}

/// The open prefabs from `first` onwards form a strongly connected component: they all contain each other.
void PrefabCatalog::close_component(Node& first) {
    const std::span members{std::ranges::find(open_, &first), open_.end()};
    const auto witness = std::ranges::find_if(members, &Node::cyclic);
    for (Node* member : members) {
        member->open = false;
        if (witness != members.end()) {
            member->problem = member->cyclic ? member->problem : (*witness)->problem;
            member->cyclic = true;
            member->size = 1;
            member->depth = 1;
        }
    }
    open_.resize(open_.size() - members.size());
}

void PrefabCatalog::expand(Node& prefab) {
    const Document& document = *prefab.document;
    Expander expander{document, *this};
    const auto add = [&](ResolvedEntity entity) {
        // The root must have no parent. Any other entity without a parent is placed under the root, and the
        // check reports it.
        if (entity.id == root_id) {
            entity.declared_parent.reset();
        } else if (!entity.declared_parent) {
            entity.declared_parent = root_id;
        }
        const auto [place, fresh] = prefab.parts.try_emplace(entity.id);
        if (fresh || takes_precedence(entity, place->second.entity)) {
            place->second = {.entity = entity,
                             .chain = Value::string(chain_of(entity, document)),
                             .refers_to_entities = refers_to_entities(entity.fields)};
        }
    };
    expander.expand(root_id, *document.find(root_id), add);
    for (const auto& [id, stored] : document.entities()) {
        if (id != root_id) {
            expander.expand(id, stored, add);
        }
    }
    arrange(prefab);
}

}  // namespace tenon
