// Runs the validation that a type declares with Description::check().
#pragma once

#include "authoring/checks/art_check.hpp"
#include "project/project.hpp"
#include "world/input/input_map.hpp"
#include "world/types/registry.hpp"

#include <tenon/asset_check.hpp>

namespace tenon {

class TypeRules final : private AssetCheck {
public:
    /// The arguments must outlive this object.
    TypeRules(const Project& project, const AssetIndex& index, const Registry& registry, ArtCheck& art);

    void check_data(const std::filesystem::path& file, Log& log);

    /// Returns the problems of a component or a kind that has these values. They have no file and no line.
    [[nodiscard]] std::vector<Diagnostic> check_plugin(std::string_view type, const Value& values);

private:
    void report(Severity severity, const Path& path, std::string_view message) override;
    [[nodiscard]] std::shared_ptr<const Model> model(const AssetRef& file) override;
    [[nodiscard]] std::string attribute_problem(std::string_view type, std::string_view attribute) override;
    [[nodiscard]] std::string input_problem(std::string_view name) override;
    [[nodiscard]] std::vector<std::string> keys_in_assets(std::string_view type,
                                                          std::string_view attribute) override;

    const AssetIndex* index_;
    const Registry* registry_;
    ArtCheck* art_;
    InputSettings input_;
    std::map<std::pair<std::string, std::string>, std::vector<std::string>> keys_;  // By type and attribute.
    std::vector<std::pair<Path, Diagnostic>> found_;
};

}  // namespace tenon
