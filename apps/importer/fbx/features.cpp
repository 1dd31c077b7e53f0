#include "importer/fbx/features.hpp"

#include <tenon/text.hpp>

#include <set>

namespace tenon::fbx {
namespace {

constexpr const char* bake_remedy = "turn on Bake Animation when you export, or export as glTF";

/// Returns whether a smooth or stepped segment of the curve spans several frames. Assimp interpolates all
/// keys linearly, so such a segment looks wrong.
bool is_unbaked(const Record& curve, double frames_per_second) {
    constexpr double ticks_per_second = 46'186'158'000;
    constexpr unsigned linear = 0x4;
    const std::vector<double> flags = curve.child("KeyAttrFlags").array();
    const std::vector<double> repeats = curve.child("KeyAttrRefCount").array();
    const std::vector<double> times = curve.child("KeyTime").array();
    const std::vector<double> values = curve.child("KeyValueFloat").array();
    std::size_t key = 0;
    for (const auto& [flag, count] : std::views::zip(flags, repeats)) {
        const bool is_linear = (static_cast<std::int64_t>(flag) & linear) != 0;
        for (int done = 0; done < count && key + 1 < std::min(times.size(), values.size()); ++done, ++key) {
            const double frames = (times[key + 1] - times[key]) / ticks_per_second * frames_per_second;
            if (!is_linear && frames > 1.5 && std::abs(values[key + 1] - values[key]) > 1e-3) {
                return true;
            }
        }
    }
    return false;
}

bool is_extrapolated(const Record& curve) {
    return std::ranges::any_of(std::array{"Pre-Extrapolation", "Post-Extrapolation"}, [&](const char* side) {
        const Datum& type = curve.child(side).child("Type").at(0);
        return (!type.text.empty() || type.integer != 0) && type.text != "C" && type.integer != 'C';
    });
}

std::string problem_with_geometry(const Record& geometry) {
    const std::string_view kind = subclass_of(geometry);
    if (kind.contains("Nurbs") || kind == "Patch") {
        return "its NURBS curves and surfaces are not drawn; convert them to polygons before you export";
    }
    if (geometry.child("Smoothness").at(0).integer >= 2) {
        return "its Smooth Mesh Preview is not applied, so it has only its control polygons; convert the "
               "preview to "
               "polygons before you export";
    }
    return {};
}

std::string problem_with_deformer(const Objects& objects, const Record& deformer) {
    const std::string_view kind = subclass_of(deformer);
    const std::string_view skinning = deformer.child("SkinningType").at(0).text;
    if (kind == "VertexCacheDeformer") {
        return "its geometry cache is not played; animate the mesh with bones or blend shapes instead";
    }
    if (skinning == "DualQuaternion" || skinning == "Blend") {
        return "its dual quaternion skinning is drawn as linear skinning, so twisted joints look thinner; "
               "switch "
               "the skin to classic linear, and adjust its weights";
    }
    if (kind == "BlendShapeChannel" && objects.owned_by(deformer, "Geometry").size() > 1) {
        return "its blend shapes have in-between targets, which are left out; make each a blend shape of its "
               "own";
    }
    if (const std::vector<double> full = deformer.child("FullWeights").array();
        std::ranges::any_of(full, [](double percent) { return percent != 100; })) {
        return "its blend shapes are limited by a vertex group or a target weight, which is ignored; export "
               "as glTF";
    }
    return {};
}

std::string problem_with_model(const Objects& objects, const Record& model) {
    const std::vector<const Record*> geometries = objects.owned_by(model, "Geometry");
    if (subclass_of(model) == "LodGroup") {
        return "all levels of its LOD group are drawn at once; export only one level";
    }
    if (!geometries.empty() && number_property(model, "Visibility", 1) == 0) {
        return "meshes that are hidden in the file are drawn; delete them, or export only the selection";
    }
    if (objects.deformers_of(model, "Skin").size() > 1) {
        return "a mesh has several skins, and only one is used; merge them before you export";
    }
    if (objects.deformers_of(model, "BlendShape").size() > 1) {
        return "a mesh has several blend shape deformers, which clips may mix up; merge them before you "
               "export";
    }
    return {};
}

std::string problem_with(const Objects& objects, const Record& object, double frames_per_second) {
    if (object.name == "Geometry") {
        return problem_with_geometry(object);
    }
    if (object.name == "Deformer") {
        return problem_with_deformer(objects, object);
    }
    if (object.name == "Model") {
        return problem_with_model(objects, object);
    }
    if (object.name == "Constraint") {
        return concat("its constraints are not evaluated; ", bake_remedy);
    }
    if (object.name == "LayeredTexture" && objects.owned_by(object, "Texture").size() > 1) {
        return "only the first layer of its layered textures is drawn; bake the layers into one image";
    }
    if (object.name == "AnimationStack" && objects.owned_by(object, "AnimationLayer").size() > 1) {
        return concat("its animation layers are not blended; merge the layers, or ", bake_remedy);
    }
    if (object.name == "AnimationCurve" && is_extrapolated(object)) {
        return concat("its animation curves are not looped or extrapolated beyond their keys; ", bake_remedy);
    }
    if (object.name == "AnimationCurve" && is_unbaked(object, frames_per_second)) {
        return concat(
            "its animation curves have smooth or stepped tangents, and are played as straight lines "
            "between the keys; ",
            bake_remedy);
    }
    return {};
}

/// Returns whether the curves of this property are imported. Those of other properties are ignored.
bool is_played(const Record& curve_node) {
    constexpr std::array<std::string_view, 7> played{
        "T", "R", "S", "Lcl Translation", "Lcl Rotation", "Lcl Scaling", "DeformPercent"};
    return std::ranges::contains(played, name_of(curve_node));
}

void warn_about_animated_models(const Objects& objects, ImportedModel& model) {
    std::map<std::string, int> name_counts;
    std::set<std::string> animated;
    for (const Record& object : objects.all()) {
        if (object.name != "Model") {
            continue;
        }
        ++name_counts[name_of(object)];
        for (const Record* curves : objects.owned_by(object, "AnimationCurveNode")) {
            const auto changes = [](const Record* curve) {
                const std::vector<double> values = curve->child("KeyValueFloat").array();
                return std::ranges::adjacent_find(values, std::not_equal_to{}) != values.end();
            };
            if (is_played(*curves)) {
                animated.insert(name_of(object));
            } else if (const std::string name = name_of(*curves);
                       (name == "Visibility" || name.ends_with("Pivot") || name.ends_with("Offset")) &&
                       std::ranges::any_of(objects.owned_by(*curves, "AnimationCurve"), changes)) {
                model.warn(
                    concat("its clips do not animate ", quote(name), "; animate the transform instead"));
            }
        }
    }
    for (const std::string& name : animated) {
        if (name_counts[name] > 1) {
            model.warn(concat("several nodes are named ", quote(name),
                              ", so its clips may move the wrong one; give them different names"));
        }
    }
}

}  // namespace

void warn_about_features(const Objects& objects, double frames_per_second, ImportedModel& model) {
    for (const Record& object : objects.all()) {
        if (std::string problem = problem_with(objects, object, frames_per_second); !problem.empty()) {
            model.warn(std::move(problem));
        }
    }
    warn_about_animated_models(objects, model);
}

}  // namespace tenon::fbx
