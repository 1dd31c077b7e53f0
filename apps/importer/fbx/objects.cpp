#include "importer/fbx/objects.hpp"

#include <algorithm>
#include <ranges>

namespace tenon::fbx {

Objects::Objects(std::string_view bytes) : root_(parse_records(bytes)) {
    std::unordered_map<std::int64_t, const Record*> by_id;
    for (const Record& object : all()) {
        by_id[object.at(0).integer] = &object;
    }
    for (const Record& connection : root_.child("Connections").children) {
        const auto owned = by_id.find(connection.at(1).integer);
        // A model that is connected to a property, such as a camera's target, is not a child.
        if (owned != by_id.end() && (connection.at(0).text == "OO" || owned->second->name != "Model")) {
            owned_[connection.at(2).integer].push_back(owned->second);
        }
    }
}

std::vector<const Record*> Objects::owned_by(const Record& owner, std::string_view kind) const {
    const auto found = owned_.find(owner.at(0).integer);
    if (found == owned_.end()) {
        return {};
    }
    return {std::from_range,
            found->second | std::views::filter([&](const Record* each) { return each->name == kind; })};
}

double Objects::model_number(const Record& model, std::string_view name, double otherwise) const {
    for (const Record& type : root_.child("Definitions").children) {
        if (type.at(0).text == "Model") {
            otherwise = number_property(type.child("PropertyTemplate"), name, otherwise);
        }
    }
    return number_property(model, name, otherwise);
}

std::vector<const Record*> Objects::deformers_of(const Record& model, std::string_view subclass) const {
    std::vector<const Record*> deformers;
    for (const Record* geometry : owned_by(model, "Geometry")) {
        std::ranges::copy_if(owned_by(*geometry, "Deformer"), std::back_inserter(deformers),
                             [&](const Record* each) { return subclass_of(*each) == subclass; });
    }
    return deformers;
}

std::string name_of(const Record& object) {
    const std::string_view text = object.at(1).text;
    if (const std::size_t end = text.find(std::string_view{"\0\1", 2}); end != std::string_view::npos) {
        return std::string{text.substr(0, end)};
    }
    const std::size_t start = text.find("::");
    return std::string{start != std::string_view::npos ? text.substr(start + 2) : text};
}

double number_property(const Record& object, std::string_view name, double otherwise) {
    const Record& property = object.property(name);
    return property.data.size() > 4 ? property.at(4).number : otherwise;
}

Vec3 vector_property(const Record& object, std::string_view name, float otherwise) {
    const Record& property = object.property(name);
    return property.data.size() > 6
               ? Vec3{property.at(4).number, property.at(5).number, property.at(6).number}
               : Vec3{otherwise};
}

}  // namespace tenon::fbx
