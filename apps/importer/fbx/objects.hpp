// The objects of an FBX file, such as models and deformers, and the connections between them.
#pragma once

#include "importer/fbx/records.hpp"

#include <tenon/math.hpp>

#include <string>
#include <unordered_map>

namespace tenon::fbx {

class Objects {
public:
    /// `bytes` must outlive this object.
    explicit Objects(std::string_view bytes);
    Objects(const Objects&) = delete;
    Objects& operator=(const Objects&) = delete;

    /// Returns all objects. A record's name is the object's class, such as "Model". Its data are the object's
    /// id, name and subclass.
    [[nodiscard]] const std::vector<Record>& all() const { return root_.child("Objects").children; }

    /// Returns the objects of class `kind` that are connected to `owner`, in file order. Pass an empty record
    /// as `owner` for the scene root.
    [[nodiscard]] std::vector<const Record*> owned_by(const Record& owner, std::string_view kind) const;

    /// Returns a numeric property of a model. Falls back to the file's template for models, and then to
    /// `otherwise`.
    [[nodiscard]] double model_number(const Record& model, std::string_view name, double otherwise) const;

    /// Returns the deformers of the model's geometry that have the given subclass.
    [[nodiscard]] std::vector<const Record*> deformers_of(const Record& model,
                                                          std::string_view subclass) const;

private:
    Record root_;
    std::unordered_map<std::int64_t, std::vector<const Record*>> owned_;
};

/// Returns the object's name, without the class name that FBX attaches to it.
[[nodiscard]] std::string name_of(const Record& object);

[[nodiscard]] inline std::string_view subclass_of(const Record& object) {
    return object.at(2).text;
}

[[nodiscard]] double number_property(const Record& object, std::string_view name, double otherwise);
[[nodiscard]] Vec3 vector_property(const Record& object, std::string_view name, float otherwise = 0);

}  // namespace tenon::fbx
