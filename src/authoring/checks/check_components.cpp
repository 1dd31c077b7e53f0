#include "authoring/checks/check_components.hpp"

#include "authoring/checks/material_problems.hpp"
#include "authoring/checks/type_rules.hpp"
#include "document/codec.hpp"
#include "document/resolve/expander.hpp"
#include "document/schema/findings.hpp"
#include "document/schema/schema.hpp"

#include <tenon/text.hpp>

#include <set>

namespace tenon {
namespace {

class ComponentChecker {
public:
    ComponentChecker(const ResolvedScene& scene, const Schema& schema, ArtCheck& art, TypeRules& rules)
        : scene_(&scene), schema_(&schema), art_(&art), rules_(&rules), findings_(scene.document()),
          names_(scene.document()) {}

    std::vector<Diagnostic> run() {
        std::vector<const ResolvedEntity*> dynamic_bodies;
        std::set<const ResolvedEntity*> bodies_with_colliders;
        std::vector<const ResolvedEntity*> nearest_body;  // Indexed by depth in the hierarchy.
        scene_->walk(std::nullopt, [&](const ResolvedEntity& entity, int depth) {
            nearest_body.resize(static_cast<std::size_t>(depth));
            const Value& body = values(entity, "RigidBody");
            const bool is_character = bool{values(entity, "CharacterController")};
            nearest_body.push_back(body || is_character ? &entity
                                   : depth > 0          ? nearest_body.back()
                                                        : nullptr);
            if (body && !is_character && (!body["motion"] || body["motion"].text() == "dynamic")) {
                dynamic_bodies.push_back(&entity);
            }
            if (values(entity, "Collider")) {
                bodies_with_colliders.insert(nearest_body.back());
            }
            // A prefab needs no body of its own, because its instances may be placed under one.
            if (values(entity, "Joint") && nearest_body.back() == nullptr &&
                !scene_->document().is_prefab()) {
                warn(entity, "its joint has no body; add a RigidBody to this entity or to an ancestor");
            }
            check_button(entity);
            check_looks(entity);
            check_own_rules(entity);
        });
        for (const ResolvedEntity* body : dynamic_bodies) {
            if (!bodies_with_colliders.contains(body) && !is_as_in_its_prefab(*body)) {
                warn(*body, "its dynamic RigidBody has no collider, so it falls through everything; add a "
                            "Collider to this entity or to a descendant");
            }
        }
        return findings_.finish();
    }

private:
    [[nodiscard]] const Value& values(const ResolvedEntity& entity, std::string_view type) const {
        return entity.values_of_any(type, *schema_);
    }

    /// A problem in a prefab is reported in the prefab, not again in each instance.
    [[nodiscard]] bool is_as_in_its_prefab(const ResolvedEntity& entity) const {
        const Value& stored = scene_->document().find(entity.owner)->fields;
        return stored["prefab"] && !stored["overrides"];
    }

    void warn(const ResolvedEntity& entity, std::string_view message) {
        report(Severity::warning, entity, message);
    }

    void report(Severity severity, const ResolvedEntity& entity, std::string_view message) {
        const Place entities{.key = "entities"};
        findings_.about(entity.owner);
        findings_.add(severity, entities / scene_->document().find(entity.owner)->key.text(),
                      entity.part ? concat("its part ", entity_label(entity.name(), entity.id), ": ", message)
                                  : std::string{message});
    }

    void check_button(const ResolvedEntity& entity) {
        const Value& button = values(entity, "HudButton");
        const std::string_view action = button["action"].text();
        const std::optional<Id> target_id = decode_entity_ref(names_.resolve(button["target"]));
        const ResolvedEntity* target = target_id ? scene_->find(*target_id) : &entity;
        if (action.empty() || target == nullptr || is_as_in_its_prefab(entity)) {
            return;
        }
        // In a prefab, a button may name an action of a type that it lacks. Each instance then sets the
        // target.
        const std::string_view type = action.substr(0, action.find('.'));
        const bool awaits_target = scene_->document().is_prefab() && !target_id && !entity.values_of(type);
        if (target->values_of(type) && schema_->find(type) == nullptr) {
            return;  // The unknown type is reported separately.
        }
        std::vector<std::string> known;
        for (const auto& [name, each] : schema_->types()) {
            for (const ActionSchema& offered :
                 awaits_target || target->values_of(name) ? each.actions : std::span<const ActionSchema>{}) {
                known.push_back(concat(name, '.', offered.name));
            }
        }
        if (!std::ranges::contains(known, action)) {
            warn(entity, concat("its button runs ", quote(action), ", but ",
                                awaits_target
                                    ? "no type has that action"
                                    : concat(entity_label(target->name(), target->id), " has no such action"),
                                did_you_mean(action, std::vector<std::string_view>{std::from_range, known})));
        }
    }

    void check_looks(const ResolvedEntity& entity) {
        if (is_as_in_its_prefab(entity)) {
            return;
        }
        const Value& camera = values(entity, "Camera");
        std::vector<std::string> problems = mesh_material_problems(values(entity, "MeshRenderer"), *art_);
        problems.append_range(post_effect_problems(camera["post_effects"], *art_));
        problems.append_range(post_effect_problems(values(entity, "Environment")["post_effects"], *art_));
        if (camera["output"].text() == "texture" &&
            !decode_asset(camera["render_texture"]).value_or(AssetRef{})) {
            problems.emplace_back("its Camera renders to a texture, but has no render_texture");
        }
        for (const std::string& problem : problems) {
            warn(entity, problem);
        }
    }

    void check_own_rules(const ResolvedEntity& entity) {
        if (is_as_in_its_prefab(entity)) {
            return;
        }
        for (const char* group : {"kind", "components"}) {
            for (const Member& each : entity.fields[group].members()) {
                for (const Diagnostic& problem : rules_->check_plugin(each.name(), each.value)) {
                    report(problem.severity, entity, problem.message);
                }
            }
        }
    }

    const ResolvedScene* scene_;
    const Schema* schema_;
    ArtCheck* art_;
    TypeRules* rules_;
    Findings findings_;
    NameIndex names_;
};

}  // namespace

std::vector<Diagnostic> check_components(const ResolvedScene& scene, const Schema& schema, ArtCheck& art,
                                         TypeRules& rules) {
    return ComponentChecker{scene, schema, art, rules}.run();
}

}  // namespace tenon
