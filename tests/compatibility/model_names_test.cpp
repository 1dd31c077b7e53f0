// Scenes store part ids and the names of nodes, materials and clips. model-names.txt lists the values that
// Tenon 0.1.0 generated.
#include "assets/import/model_builder.hpp"
#include "assets/import/model_import.hpp"
#include "assets/models/model_prefab.hpp"
#include "support/models/model_files.hpp"
#include "support/playground.hpp"

#include <tenon/text.hpp>

#include <gtest/gtest.h>

namespace tenon::testing {
namespace {

std::string names_in(const std::filesystem::path& file) {
    SourceStamps sources;
    const Model model = build_model(must(import_model({.file = file}, sources)), {});
    const Document prefab = model_prefab(model, {}, {.path = "model"}, file);
    std::map<std::string, Id> ids;
    for (const auto& [id, entity] : prefab.entities()) {
        if (id != root_id) {
            ids.emplace(entity.fields["name"].text(), id);
        }
    }
    std::string lines;
    for (const ModelNode& node : model.nodes) {
        lines += concat("node ", spell_id(ids.at(node.name)), ' ', node.parent, ' ', node.name, '\n');
    }
    for (const ModelPart& part : model.parts) {
        lines += concat("material ", part.node, ' ', part.material.name, '\n');
    }
    for (const Clip& clip : model.clips) {
        lines += concat("clip ", clip.name, '\n');
    }
    return lines;
}

TEST(ModelNames, AreThoseOfRelease01) {
    if (public_data("formats").empty()) {
        GTEST_SKIP() << "needs TENON_TEST_DATA";
    }
    const std::string recorded = must(read_file(test_data("format-1/model-names.txt")));
    int files = 0;
    for (const auto piece : std::views::split(recorded, std::string_view{"== "}) | std::views::drop(1)) {
        const std::string_view section{piece};
        const std::string_view file = section.substr(0, section.find('\n'));
        EXPECT_EQ(names_in(public_data(file)), section.substr(file.size() + 1)) << file;
        ++files;
    }
    EXPECT_EQ(files, 138);
}

}  // namespace
}  // namespace tenon::testing
