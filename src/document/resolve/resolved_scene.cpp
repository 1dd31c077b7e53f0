// Resolves a scene from scratch. Incremental updates are in resolved_scene_update.cpp.
#include "document/resolve/resolved_scene.hpp"

#include "document/codec.hpp"
#include "document/json/json.hpp"
#include "document/json/value_pool.hpp"
#include "document/resolve/folding.hpp"

#include <tenon/text.hpp>

#include <algorithm>
#include <ranges>

namespace tenon {
namespace {

std::unexpected<Diagnostic> refuse(std::string message, const Document& document, Id entity) {
    FieldPath place = document.place();
    place.append_range(FieldPath{"entities", std::string{document.find(entity)->key.text()}});
    return fail(std::move(message), document.file(), line_of(document.file(), place));
}

}  // namespace

Result<ResolvedScene> ResolvedScene::resolve(std::shared_ptr<const Document> document, PrefabSource& source,
                                             const Schema* schema) {
    auto catalog = std::make_shared<PrefabCatalog>(document, source, schema);
    ResolvedScene scene{std::move(document), source, std::move(catalog)};
    return scene.build().transform([&] { return std::move(scene); });
}

Result<ResolvedScene> ResolvedScene::read(const std::filesystem::path& file, PrefabSource& source,
                                          const Schema* schema) {
    return Document::read(file).and_then([&](Document document) {
        return resolve(std::make_shared<const Document>(std::move(document)), source, schema);
    });
}

Result<ResolvedScene> ResolvedScene::read_folded(const std::filesystem::path& file, PrefabSource& source,
                                                 const Schema* schema) {
    return Document::read(file).and_then([&](Document read) -> Result<ResolvedScene> {
        const auto document = std::make_shared<const Document>(std::move(read));
        if (std::ranges::none_of(document->entities(),
                                 [](const auto& entry) { return bool{entry.second.fields["prefab"]}; })) {
            return resolve(document, source, schema);
        }
        const NamedEntities named = find_named_entities(*document);
        ResolvedScene scene{document, source, std::make_shared<PrefabCatalog>(document, source, schema)};
        if (Result<> built = scene.build(&named.instances); !built) {
            return std::unexpected{built.error()};
        }
        const auto could_be_too_deep = [&](const Prefab* prefab) {
            return std::ranges::any_of(prefab->tree, [&](const Prefab::Placed& placed) {
                return scene.depth_ + placed.depth > max_hierarchy_depth;
            });
        };
        const bool folding_may_matter =
            !scene.folded_.empty() &&
            (!scene.hidden_.empty() ||
             !std::ranges::all_of(named.parts, [&](Id id) { return scene.find(id) != nullptr; }) ||
             std::ranges::any_of(scene.catalog_->prefabs(), could_be_too_deep) ||
             ids_may_collide(scene.entities_, scene.folded_));
        return folding_may_matter ? resolve(document, source, schema) : std::move(scene);
    });
}

const FoldedInstance* ResolvedScene::folded(Id id) const {
    const auto found = folded_.find(id);
    return found == folded_.end() ? nullptr : &found->second;
}

Result<ResolvedScene> ResolvedScene::resolve_prefab(const Prefab& prefab) const {
    ResolvedScene scene{prefab.document, *source_, catalog_};
    return scene.build().transform([&] { return std::move(scene); });
}

Result<> ResolvedScene::build(const std::unordered_set<Id>* named) {
    const ValuePool::Batch batch;
    std::uint64_t total = 0;
    for (const auto& [id, stored] : document_->entities()) {
        const Result<std::uint64_t> size = catalog_->measure(stored.fields);
        if (!size) {
            return refuse(size.error().message, *document_, id);
        }
        total += *size;
        if (total > max_entities) {
            return refuse(
                "with its prefabs expanded, the scene would be over the limit of 10 million entities",
                *document_, id);
        }
    }

    measured_size_ = total;
    entities_.reserve(named != nullptr ? document_->entities().size() : total);
    folded_.reserve(named != nullptr ? document_->entities().size() : 0);
    Expander expander{*document_, *catalog_};
    const std::function<void(ResolvedEntity)> add = [this](ResolvedEntity entity) {
        if (entity.part) {
            parts_[entity.owner].push_back(entity.id);
        }
        if (const auto [place, fresh] = entities_.try_emplace(entity.id); fresh) {
            place->second = std::move(entity);
        } else {
            if (takes_precedence(entity, place->second)) {
                std::swap(place->second, entity);
            }
            hidden_.push_back(std::move(entity));
        }
    };
    for (const auto& [id, stored] : document_->entities()) {
        if (named == nullptr || named->contains(id)) {
            expander.expand(id, stored, add);
        } else if (std::optional<FoldedInstance> instance = expander.expand_or_fold(id, stored, add)) {
            folded_.emplace(id, *std::move(instance));
        }
    }
    needs_full_resolve_ = expander.met_name_references() || !hidden_.empty();

    if (Result<> shallow = break_loops_and_measure_depth(); !shallow) {
        return shallow;
    }
    for (auto&& [id, entity] : entities_) {
        siblings_of(entity).push_back({.order = entity.fields["order"], .id = id});
    }
    std::ranges::sort(roots_);
    for (auto&& [parent, siblings] : children_) {
        std::ranges::sort(siblings);
    }
    return {};
}

/// Walks up from each entity to an ancestor whose depth is known, so that each entity is visited once.
Result<> ResolvedScene::break_loops_and_measure_depth() {
    constexpr int unknown = 0;
    constexpr int on_the_way = -1;
    const auto at = [this](std::size_t index) -> ResolvedEntity& {
        return entities_.begin()[static_cast<std::ptrdiff_t>(index)].second;
    };
    std::vector<int> depths(entities_.size(), unknown);
    std::vector<std::size_t> way;
    for (std::size_t start = 0; start < depths.size();) {
        std::optional<std::size_t> next = start;
        for (way.clear(); next && depths[*next] == unknown;) {
            depths[*next] = on_the_way;
            way.push_back(*next);
            ResolvedEntity& entity = at(*next);
            const auto parent = entity.parent() ? entities_.find(*entity.parent()) : entities_.end();
            if (entity.parent() && parent == entities_.end()) {
                entity.fault = Fault::orphan;
                orphans_[*entity.declared_parent].push_back(entity.id);
            }
            next = entity.parent() ? std::optional<std::size_t>{parent - entities_.begin()} : std::nullopt;
        }
        if (next && depths[*next] == on_the_way) {
            const std::span loop{std::ranges::find(way, *next), way.end()};
            at(std::ranges::min(loop, {}, [&](std::size_t index) { return at(index).id; })).fault =
                Fault::parent_loop;
            needs_full_resolve_ = true;
            std::ranges::for_each(way, [&](std::size_t index) { depths[index] = unknown; });
            continue;
        }
        int depth = next ? depths[*next] : 0;
        for (const std::size_t index : std::views::reverse(way)) {
            depths[index] = ++depth;
            depth_ = std::max(depth_, depth);
            if (depth > max_hierarchy_depth) {
                return refuse("the hierarchy is over the limit of 10,000 deep", *document_, at(index).owner);
            }
        }
        ++start;
    }
    return {};
}

const ResolvedEntity* ResolvedScene::find(Id id) const {
    const auto found = entities_.find(id);
    return found == entities_.end() ? nullptr : &found->second;
}

std::span<const ResolvedScene::Sibling> ResolvedScene::children(std::optional<Id> parent) const {
    if (!parent) {
        return roots_;
    }
    const auto found = children_.find(*parent);
    return found == children_.end() ? std::span<const Sibling>{} : found->second;
}

std::vector<ResolvedScene::Sibling>& ResolvedScene::siblings_of(const ResolvedEntity& entity) {
    return entity.parent() ? children_[*entity.parent()] : roots_;
}

std::size_t ResolvedScene::sibling_index(const ResolvedEntity& entity) const {
    const std::span<const Sibling> siblings = children(entity.parent());
    const Sibling self{.order = entity.fields["order"], .id = entity.id};
    return static_cast<std::size_t>(std::ranges::lower_bound(siblings, self) - siblings.begin());
}

Mat4 ResolvedScene::world_matrix(std::optional<Id> id) const {
    Mat4 matrix{1};
    while (const ResolvedEntity* entity = id ? find(*id) : nullptr) {
        matrix = to_matrix(decode_pose(entity->fields)) * matrix;
        id = entity->parent();
    }
    return matrix;
}

}  // namespace tenon
