// The objects of an FBX file, such as models and deformers, and the connections between them.
#pragma once

#include "importer/fbx/records.hpp"

#include <tenon/math.hpp>

#include <string>
#include <unordered_map>

namespace tenon::fbx {

class Objects {
public:
    /// The bytes must outlive it.
    explicit Objects(std::string_view bytes);
    Objects(const Objects&) = delete;
    Objects& operator=(const Objects&) = delete;

    /// Each is named after its class, such as "Model". Its data are its id, its name and its subclass.
    [[nodiscard]] const std::vector<Record>& all() const { return root_.child("Objects").children; }

    /// The objects of that class that are connected to `owner`, in the file's order. An empty record stands
    /// for the scene.
    [[nodiscard]] std::vector<const Record*> owned_by(const Record& owner, std::string_view kind) const;

    /// A number of a model, or else the one that the file's template gives all models, or else `otherwise`.
    [[nodiscard]] double model_number(const Record& model, std::string_view name, double otherwise) const;

    /// The deformers of the model's geometry that have that subclass.
    [[nodiscard]] std::vector<const Record*> deformers_of(const Record& model,
                                                          std::string_view subclass) const;

private:
    Record root_;
    std::unordered_map<std::int64_t, std::vector<const Record*>> owned_;
};

/// Without the class that the file joins to it.
[[nodiscard]] std::string name_of(const Record& object);

[[nodiscard]] inline std::string_view subclass_of(const Record& object) {
    return object.at(2).text;
}

[[nodiscard]] double number_property(const Record& object, std::string_view name, double otherwise);
[[nodiscard]] Vec3 vector_property(const Record& object, std::string_view name, float otherwise = 0);

}  // namespace tenon::fbx
