#include "authoring/edits/captured_edit.hpp"

#include "assets/asset_library.hpp"
#include "authoring/edits/edit.hpp"
#include "authoring/edits/field_type.hpp"
#include "authoring/edits/hierarchy_edit.hpp"
#include "authoring/edits/list_edit.hpp"
#include "document/codec.hpp"
#include "document/schema/effective_value.hpp"
#include "world/generated_geometry.hpp"

namespace tenon {
namespace {

/// Live values include the `enabled` flag only while it is false, so turning it on must be written
/// explicitly.
Value enabled_spelled_out(const Value& before, const Value& after) {
    return before[enabled_key] && !after[enabled_key] ? with_member(after, enabled_key, Value::boolean(true))
                                                      : after;
}

class CapturedEdit {
public:
    CapturedEdit(SceneEdit& edit, const Scene& scene, Id entity)
        : edit_(&edit), scene_(scene), entity_(entity) {}

    Result<> apply(const Value& before, const Value& after) {
        const Result<> moved =
            before["parent"] == after["parent"]
                ? Result<>{}
                : HierarchyEdit{*edit_}.move({&entity_, 1}, {.parent = parse_id(after["parent"].text())});
        return moved
            .and_then([&] {
                return for_all(std::array{"name", "active", "position", "rotation", "scale"},
                               [&](const char* field) { return set_own_field(field, before, after); });
            })
            .and_then([&] {
                return for_all(before["components"].members(), [&](const Member& type) {
                    return after["components"][type.name()] || !stored("components", type.name())
                               ? Result<>{}
                               : edit_->remove_component(entity_, type.name());
                });
            })
            .and_then([&] { return apply_types("kind", before, after); })
            .and_then([&] { return apply_types("components", before, after); });
    }

private:
    [[nodiscard]] bool stored(std::string_view role, std::string_view type) const {
        return bool{edit_->resolved().find(entity_)->fields[role][type]};
    }

    /// An axis that the code did not change keeps the document's value, even if an update callback has
    /// changed it in the world.
    Result<> set_own_field(const std::string& field, const Value& before, const Value& after) {
        const std::optional<Vec3> old = decode_vec3(before[field]);
        const std::optional<Vec3> now = decode_vec3(after[field]);
        if (!old || !now || old == now || before["parent"] != after["parent"]) {
            return set_differences({field}, before[field], after[field]);
        }
        const Vec3 stored_vector = decode_vec3(edit_->resolved().find(entity_)->fields[field])
                                       .value_or(Vec3{field == "scale" ? 1.0F : 0.0F});
        return edit_->set(entity_, {field}, encode(glm::mix(*now, stored_vector, glm::equal(*old, *now))));
    }

    Result<> apply_types(const std::string& role, const Value& before, const Value& after) {
        return for_all(after[role].members(), [&](const Member& type) -> Result<> {
            const FieldPath path{role, std::string{type.name()}};
            if (const Value& old = before[role][type.name()]) {
                const bool on_renderer = type.name() == type_name<MeshRenderer> && old != type.value;
                return (on_renderer ? store_generated_renderer(*edit_, scene_.find(entity_)) : Result<>{})
                    .and_then([&] {
                        return stored(role, type.name())
                                   ? set_differences(path, old, enabled_spelled_out(old, type.value))
                                   : Result<>{};
                    });
            }
            const TypeSchema* known = edit_->resolved().catalog().schema()->find(type.name());
            return (role == "kind" ? edit_->set_kind(entity_, type.name())
                                   : edit_->add_component(entity_, type.name()))
                .and_then([&] {
                    return set_differences(path, known != nullptr ? known->value->initial : Value::object(),
                                           type.value);
                });
        });
    }

    Result<> set_differences(const FieldPath& path, const Value& before, const Value& after) {
        if (before == after || !after) {  // An absent value is a NaN, which is never saved.
            return {};
        }
        const Value fields = edit_->resolved().find(entity_)->fields;
        const FieldType field = field_type(*edit_->resolved().catalog().schema(), path, fields);
        const auto is_a = [&](ValueKind kind) { return field.value != nullptr && field.value->kind == kind; };
        if (!combines(before, after) || is_a(ValueKind::map)) {
            const bool keeps_unloaded =
                is_a(ValueKind::list) || is_a(ValueKind::map) || is_a(ValueKind::flags);
            const Value& stored = keeps_unloaded ? field_at(fields, path) : absent_value;
            return edit_->set(
                entity_, path,
                with_chains(with_live_changes(stored, before, after, {field.value, field.initial})));
        }
        if (field.optional != nullptr || is_a(ValueKind::variant)) {
            // An update callback may have changed which type the live value holds. The document must then get
            // the whole value.
            const Value held = effective_value(field_at(fields, path), *field.declared(), field.initial);
            if (!combines(held, after)) {
                return edit_->set(entity_, path, with_chains(after));
            }
        }
        return for_all(after.members(), [&](const Member& member) {
            FieldPath inner = path;
            inner.emplace_back(member.name());
            return set_differences(inner, before[member.name()], member.value);
        });
    }

    /// A world refers to a prefab part by its joined id, but a file stores the chain that names its instance.
    [[nodiscard]] Value with_chains(const Value& value) const {
        return map_references(value, [this](const Value& reference) {
            const std::optional<Id> id = decode_entity_ref(reference);
            const ResolvedEntity* target = id ? edit_->resolved().find(*id) : nullptr;
            return target != nullptr ? encode_entity_ref(chain_of(*target, edit_->resolved().document()))
                                     : reference;
        });
    }

    SceneEdit* edit_;
    Scene scene_;
    Id entity_;
};

/// Code that rebuilds an entity's children replaces the stored children with transient ones in on_attach.
/// When it later replaces those, the stored children must be deleted too, or they would accumulate invisibly.
Result<> drop_replaced_children(SceneEdit& edit, const CapturedChange& change) {
    const std::optional<Id> parent = parse_id(change.before["parent"].text());
    std::vector<Id> replaced;
    for (const ResolvedScene::Sibling& child :
         parent ? edit.resolved().children(parent) : std::span<const ResolvedScene::Sibling>{}) {
        if (!change.scene.find(child.id)) {
            replaced.push_back(child.id);
        }
    }
    return replaced.empty() ? Result<>{} : HierarchyEdit{edit}.destroy(replaced);
}

}  // namespace

Result<> store_generated_renderer(SceneEdit& edit, const Entity& entity) {
    const ResolvedEntity* stored = edit.resolved().find(entity.id());
    const bool lacking =
        has_generated_model(entity) && stored != nullptr && !stored->values_of(type_name<MeshRenderer>);
    return lacking ? edit.add_component(entity.id(), type_name<MeshRenderer>) : Result<>{};
}

Result<AssetRef> with_asset_id(const AssetRef& asset, AssetLibrary& assets) {
    return asset.id ? asset : assets.locate(asset).and_then([&](const std::filesystem::path& file) {
        return assets.reference_to(file);
    });
}

Result<> add_asset_ids(CapturedChange& change, AssetLibrary& assets) {
    std::vector<AssetRef> known;
    std::ignore = map_assets(change.before, [&](const AssetRef& asset) {
        known.push_back(asset);
        return std::nullopt;
    });
    Result<> done;
    change.after = map_assets(change.after, [&](const AssetRef& asset) -> std::optional<AssetRef> {
        if (!asset || std::ranges::contains(known, asset)) {
            return std::nullopt;
        }
        Result<AssetRef> completed = with_asset_id(asset, assets);
        if (!completed) {
            done = std::unexpected{completed.error()};
            return std::nullopt;
        }
        return *std::move(completed);
    });
    return done;
}

Result<> apply_captured(SceneEdit& edit, const CapturedChange& change) {
    if (!change.before) {
        const std::optional<Id> parent = parse_id(change.after["parent"].text());
        if (parent && edit.resolved().find(*parent) == nullptr) {
            return {};
        }
        return HierarchyEdit{edit}
            .create(make_object({{"name", change.after["name"]}, {"prefab", change.after["prefab"]}},
                                Shape::entity),
                    {.parent = parent}, change.id)
            .transform([](Id) {});
    }
    if (edit.resolved().find(change.id) == nullptr) {
        return change.after ? Result<>{} : drop_replaced_children(edit, change);
    }
    return change.after ? CapturedEdit{edit, change.scene, change.id}.apply(change.before, change.after)
                        : HierarchyEdit{edit}.destroy({&change.id, 1});
}

}  // namespace tenon
