#include "document/merge/diff/version.hpp"

#include "base/text/single_line.hpp"
#include "document/merge/diff/entity_path.hpp"
#include "document/stored_fields.hpp"

#include <tenon/text.hpp>

namespace tenon {
namespace {

class NoPrefabFiles final : public PrefabSource {
public:
    Result<std::shared_ptr<const Document>> prefab(const AssetRef& /*reference*/) override {
        return fail("only embedded copies are used");
    }
};

}  // namespace

const Value& Version::fields(Id id) const {
    const StoredEntity* entity = document_->find(id);
    return entity != nullptr ? entity->fields : absent_value;
}

std::string Version::chain(Id stored) const {
    return chain_of({.id = stored, .owner = stored}, *document_);
}

const ResolvedEntity* Version::in_instance(Id id) const {
    if (!instances_) {
        IdMap<StoredEntity> stored;
        for (const auto& [each, entity] : document_->entities()) {
            if (entity.fields["prefab"]) {
                stored.emplace(each, entity);
            }
        }
        instances_ = resolve_alone(stored, document_->header()["prefabs"]);
    }
    return *instances_ ? (*instances_)->find(id) : nullptr;
}

std::optional<Id> Version::holder(std::string_view chain) const {
    const std::optional<Id> id = parse_id(chain);
    if (!id || fields(*id)) {
        return id;
    }
    while (chain.contains('/')) {
        chain = chain.substr(0, chain.rfind('/'));
        if (const std::optional<Id> outer = parse_id(chain); outer && fields(*outer)["prefab"]) {
            return outer;
        }
    }
    const ResolvedEntity* part = in_instance(*id);
    return part != nullptr ? std::optional{part->owner} : std::nullopt;
}

bool Version::has(std::string_view chain) const {
    const std::optional<Id> id = parse_id(chain);
    const std::optional<Id> owner = holder(chain);
    if (!id || !owner || owner == id || in_instance(*id) != nullptr) {
        return owner.has_value();
    }
    const ResolvedEntity* root = in_instance(*owner);
    const FieldPath own = path_of_override(fields(*owner), spell_id(join(inverse(*owner), *id)));
    return (root == nullptr || root->placeholder) &&
           field_at(fields(*owner), own)["removed"].as_bool() != true;
}

std::string Version::parent(std::string_view chain) const {
    const std::optional<Id> id = parse_id(chain);
    const std::optional<Id> owner = holder(chain);
    if (!id || !owner || owner == id) {
        return std::string{owner ? fields(*owner)["parent"].text() : ""};
    }
    const ResolvedEntity* part = in_instance(*id);
    const ResolvedEntity* above =
        part != nullptr ? in_instance(part->declared_parent.value_or(*owner)) : nullptr;
    return above != nullptr ? chain_of(*above, *document_) : this->chain(*owner);
}

std::string Version::name(std::string_view chain) const {
    const std::optional<Id> id = parse_id(chain);
    const std::optional<Id> owner = holder(chain);
    if (!id || !owner) {
        return concat("entity ", single_line(chain));
    }
    const Value* name = &fields(*id)["name"];
    if (const ResolvedEntity* entity = !*name && fields(*owner)["prefab"] ? in_instance(*id) : nullptr) {
        name = &entity->fields["name"];
    }
    std::string own = single_line(name->text());
    if (!own.empty()) {
        return own;
    }
    return owner == id ? concat("entity ", chain) : std::string{chain.substr(chain.rfind('/') + 1)};
}

std::string Version::path(std::string_view chain) const {
    return entity_path(
        std::string{chain}, [this](const std::string& each) { return name(each); },
        [this](const std::string& each) {
            std::string above = parent(each);
            return holder(above) ? std::optional{std::move(above)} : std::nullopt;
        });
}

std::set<Id> changed_entities(const Document& before, const Document& after) {
    std::set<Id> changed;
    for (const auto& [id, entity] : before.entities()) {
        if (const StoredEntity* now = after.find(id); now == nullptr || *now != entity) {
            changed.insert(id);
        }
    }
    for (const auto& [id, entity] : after.entities()) {
        if (before.find(id) == nullptr) {
            changed.insert(id);
        }
    }
    return changed;
}

Result<ResolvedScene> resolve_alone(const IdMap<StoredEntity>& entities, const Value& copies) {
    static NoPrefabFiles no_files;
    const auto document = std::make_shared<Document>(root_id);
    document->set_embedded_prefabs(copies);
    for (const auto& [id, entity] : entities) {
        document->put(id, entity);
    }
    return ResolvedScene::resolve(document, no_files);
}

}  // namespace tenon
