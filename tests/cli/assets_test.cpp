// Tests materials, models and the files that they refer to, through the command line.
#include "assets/image.hpp"
#include "support/models/model_files.hpp"
#include "support/programs.hpp"
#include "support/values.hpp"

#include <gmock/gmock.h>

namespace tenon::testing {
namespace {

using ::testing::AllOf;
using ::testing::HasSubstr;
using ::testing::Not;

struct AssetTools : ::testing::Test {
    AssetTools() {
        folder.write("tenon.json", R"({"tenon": 1})");
        folder.write("models/maps/skin.png", must(encode_png(quarters())));
        write_square(folder, "models/square", textured_square("maps/skin.png"));
        folder.write("bark.material",
                     R"({"tenon": 1, "material": {"normal_map": {"$asset": "models/maps/skin.png"}}})");
        folder.write("main.scene", scene_text(R"("1": {"components": {"MeshRenderer":
            {"mesh": {"$asset": "models/square.gltf"}, "material": {"$asset": "bark.material"}}}})"));
    }

    [[nodiscard]] Outcome tenon(std::vector<std::string> arguments) const {
        return run_tenon(folder.path(), std::move(arguments));
    }

    void move_and_check(const std::string& from, const std::string& to) const {
        const Outcome moved = tenon({"mv", from, to});
        EXPECT_EQ(moved.exit_code, 0) << moved;
        const Outcome checked = tenon({"check", "--strict"});
        EXPECT_EQ(checked.exit_code, 0) << from << checked;
    }

    Scratch folder;
};

TEST_F(AssetTools, AModelKeepsItsTexturesAndBuffersWhicheverOfThemMoves) {
    ASSERT_EQ(tenon({"check", "--fix"}).exit_code, 0);
    move_and_check("models/maps/skin.png", "art/wood.png");
    EXPECT_THAT(tenon({"refs", "art/wood.png"}).output,
                AllOf(HasSubstr("models/square.gltf"), HasSubstr("bark.material:")));
    EXPECT_THAT(folder.read("bark.material"), HasSubstr("art/wood.png"));
    move_and_check("models/square.gltf", "props/tile.gltf");
    move_and_check("art", "pictures");
    move_and_check("bark.material", "looks/bark.material");
    EXPECT_FALSE(stamp_of(folder / "looks/bark.material.meta"));

    move_and_check("props/tile.gltf", "models/square.gltf");
    move_and_check("pictures/wood.png", "models/maps/skin.png");
    EXPECT_THAT(folder.read("models/square.gltf.meta"), Not(HasSubstr("files")));
}

TEST_F(AssetTools, CheckNamesWhatIsWrongInAMaterialAndFmtTidiesIt) {
    folder.write("bark.material", R"({"tenon": 1, "id": "b", "material": {
        "roughnes": 1,
        "alpha_mode": "glass",
        "normal_map": {"$asset": "gone.png"}}})");
    const Outcome checked = tenon({"check"});
    EXPECT_EQ(checked.exit_code, 1);
    EXPECT_THAT(checked.errors,
                AllOf(HasSubstr("bark.material:2: warning: material has no attribute 'roughnes', "
                                "whose value is kept; did you mean 'roughness'?"),
                      HasSubstr(R"(bark.material:3: error: alpha_mode is "glass")"),
                      HasSubstr("bark.material:4: error: normal_map: missing asset")));
    EXPECT_EQ(tenon({"fmt", "bark.material"}).exit_code, 0);
    EXPECT_THAT(folder.read("bark.material"), HasSubstr("\n    \"roughnes\": 1\n"));
}

TEST_F(AssetTools, MaterialsMergeValueByValueAndKeepBothSidesOfAConflict) {
    const auto version = [&](const std::string& name, const std::string& values) {
        folder.write(name + ".material", R"({"tenon": 1, "id": "b", "material": {)" + values + "}}");
    };
    version("base", R"("metallic": 0.5)");
    version("ours", R"("metallic": 0.25, "roughness": 1)");
    version("theirs", R"("metallic": 0.75, "unlit": true)");
    EXPECT_EQ(tenon({"merge", "base.material", "ours.material", "theirs.material"}).exit_code, 1);
    EXPECT_THAT(tenon({"check", "ours.material"}).errors, HasSubstr("metallic"));
    const Outcome resolved = tenon({"resolve", "ours.material", "--theirs"});
    EXPECT_EQ(resolved.exit_code, 0) << resolved;
    EXPECT_EQ(json(folder.read("ours.material"))["material"],
              json(R"({"metallic": 0.75, "roughness": 1, "unlit": true})"));
}

TEST_F(AssetTools, ThePartsOfAModelKeepTheirIdsAndOverridesThroughAnExportThatReordersThem) {
    write_square(
        folder, "car",
        {.nodes =
             R"({"name": "Body", "children": [1, 2]}, {"name": "Door", "mesh": 0}, {"name": "Wheel", "mesh": 0})"});
    const std::string wheel = spell_id(id_from_text("Wheel"));
    folder.write("main.scene",
                 scene_text(R"("1": {"prefab": {"$asset": "car.gltf"}, "overrides": {")" + wheel +
                            R"(": {"set": {"MeshRenderer": {"cast_shadows": false}}}}})"));
    const auto find_wheel = [&] {
        const Value entities = json(tenon({"tree", "main.scene", "--json"}).output)["entities"];
        return *std::ranges::find(entities.items(), "Wheel",
                                  [](const Value& each) { return each["name"].text(); });
    };
    const Value before = find_wheel();
    write_square(folder, "car",
                 {.nodes = R"({"name": "Body", "children": [3, 1]}, {"name": "Axle", "children": [2]},
        {"name": "Wheel", "mesh": 0, "translation": [0, 0, 2]}, {"name": "Door", "mesh": 0})"});
    const Value after = find_wheel();
    EXPECT_EQ(after["id"], before["id"]);
    EXPECT_EQ(after["position"], json("[0, 0, 2]"));
    EXPECT_EQ(after["components"]["MeshRenderer"]["cast_shadows"], json("false"));
    EXPECT_EQ(tenon({"check", "main.scene"}).exit_code, 0);
}

}  // namespace
}  // namespace tenon::testing
