#include "support/models/rigged_files.hpp"

#include "support/replaced.hpp"

#include <tenon/text.hpp>

#include <array>
#include <cmath>

namespace tenon::testing {
namespace {

/// Appends arrays to one buffer, each with a buffer view and an accessor.
class GltfBuffer {
public:
    template <class T>
    std::size_t add(const std::vector<T>& numbers, std::string_view type, std::size_t each) {
        const std::size_t index = views_.size();
        views_.push_back(concat(R"({"buffer": 0, "byteOffset": )", bytes.size(), R"(, "byteLength": )",
                                numbers.size() * sizeof(T), '}'));
        accessors_.push_back(concat(R"({"bufferView": )", index, R"(, "componentType": )",
                                    sizeof(T) == 4 ? 5126 : 5123, R"(, "count": )", numbers.size() / each,
                                    R"(, "type": ")", type, R"("})"));
        bytes.append(reinterpret_cast<const char*>(numbers.data()), numbers.size() * sizeof(T));
        return index;
    }

    [[nodiscard]] std::string json(const std::string& uri) const {
        return concat(R"("buffers": [{"uri": ")", uri, R"(", "byteLength": )", bytes.size(),
                      R"(}], "bufferViews": [)", join_text(views_, ", "), R"(], "accessors": [)",
                      join_text(accessors_, ", "), ']');
    }

    std::string bytes;

private:
    std::vector<std::string> views_;
    std::vector<std::string> accessors_;
};

std::string clip_json(std::string_view name, std::size_t input, std::size_t output,
                      std::string_view interpolation, int node, std::string_view path) {
    return concat(R"({"name": ")", name, R"(", "samplers": [{"input": )", input, R"(, "output": )", output,
                  R"(, "interpolation": ")", interpolation,
                  R"("}], "channels": [{"sampler": 0, "target": {"node": )", node, R"(, "path": ")", path,
                  R"("}}]})");
}

constexpr std::string_view fbx_template = R"(; FBX 7.4.0 project file
FBXHeaderExtension:  {
	FBXHeaderVersion: 1003
	FBXVersion: 7400
}
GlobalSettings:  {
	Version: 1000
	Properties70:  {
		P: "UpAxis", "int", "Integer", "",@UP
		P: "UpAxisSign", "int", "Integer", "",1
		P: "FrontAxis", "int", "Integer", "",@FRONT
		P: "FrontAxisSign", "int", "Integer", "",@SIGN
		P: "CoordAxis", "int", "Integer", "",0
		P: "CoordAxisSign", "int", "Integer", "",1
		P: "UnitScaleFactor", "double", "Number", "",@UNIT
		P: "TimeMode", "enum", "", "",6
	}
}
Objects:  {
	Geometry: 10, "Geometry::strip", "Mesh" {
		Vertices: *18 {
			a: @VERTICES
		}
		PolygonVertexIndex: *8 {
			a: 0,1,3,-3,2,3,5,-5
		}
		LayerElementUV: 0 {
			Name: "uv"
			MappingInformationType: "ByVertice"
			ReferenceInformationType: "Direct"
			UV: *12 {
				a: 0,0,1,0,0,0.5,1,0.5,0,1,1,1
			}
		}
		LayerElementMaterial: 0 {
			MappingInformationType: "AllSame"
			ReferenceInformationType: "IndexToDirect"
			Materials: *1 {
				a: 0
			}
		}
		Layer: 0 {
			LayerElement:  {
				Type: "LayerElementUV"
				TypedIndex: 0
			}
			LayerElement:  {
				Type: "LayerElementMaterial"
				TypedIndex: 0
			}
		}
	}
	Model: 20, "Model::strip", "Mesh" {
		Version: 232
	}
	Model: 21, "Model::lower", "LimbNode" {
		Version: 232
	}
	Model: 22, "Model::upper", "LimbNode" {
		Version: 232
		Properties70:  {
			P: "Lcl Translation", "Lcl Translation", "", "A",@JOINT
		}
	}
	Material: 30, "Material::paint", "" {
		ShadingModel: "lambert"
		Properties70:  {
			P: "DiffuseColor", "Color", "", "A",0.8,0.8,0.8
		}
	}
	Texture: 31, "Texture::skin", "" {
		FileName: "C:\art\skin.png"
		RelativeFilename: "..\art\skin.png"
		ModelUVTranslation: 0.25,0
		ModelUVScaling: 2,1
	}
	Deformer: 40, "Deformer::skin", "Skin" {
		Version: 101
	}
	Deformer: 41, "SubDeformer::lower", "Cluster" {
		Indexes: *4 {
			a: 0,1,2,3
		}
		Weights: *4 {
			a: 1,1,0.5,0.5
		}
		Transform: *16 {
			a: 1,0,0,0,0,1,0,0,0,0,1,0,0,0,0,1
		}
		TransformLink: *16 {
			a: 1,0,0,0,0,1,0,0,0,0,1,0,0,0,0,1
		}
	}
	Deformer: 42, "SubDeformer::upper", "Cluster" {
		Indexes: *4 {
			a: 2,3,4,5
		}
		Weights: *4 {
			a: 0.5,0.5,1,1
		}
		Transform: *16 {
			a: 1,0,0,0,0,1,0,0,0,0,1,0,@UNJOINT,1
		}
		TransformLink: *16 {
			a: 1,0,0,0,0,1,0,0,0,0,1,0,@JOINT,1
		}
	}
	AnimationStack: 50, "AnimStack::Armature|bend", "" {
		Properties70:  {
			P: "LocalStop", "KTime", "Time", "",46186158000
		}
	}
	AnimationLayer: 51, "AnimLayer::base", "" {
	}
	AnimationCurveNode: 52, "AnimCurveNode::R", "" {
		Properties70:  {
			P: "d|@AXIS", "Number", "", "A",0
		}
	}
	AnimationCurve: 53, "AnimCurve::", "" {
		KeyTime: *2 {
			a: 0,46186158000
		}
		KeyValueFloat: *2 {
			a: 0,@ANGLE
		}
	}
}
Connections:  {
	C: "OO",20,0
	C: "OO",21,0
	C: "OO",22,21
	C: "OO",10,20
	C: "OO",30,20
	C: "OP",31,30, "DiffuseColor"
	C: "OO",40,10
	C: "OO",41,40
	C: "OO",42,40
	C: "OO",21,41
	C: "OO",22,42
	C: "OO",51,50
	C: "OO",52,51
	C: "OP",52,22, "Lcl Rotation"
	C: "OP",53,52, "d|@AXIS"
}
)";

}  // namespace

std::filesystem::path write_gltf_strip(const Scratch& folder, const std::string& name,
                                       const RiggedStrip& strip) {
    const float half = std::sqrt(0.5F);
    GltfBuffer buffer;
    buffer.add<float>({-0.5, 0, 0, 0.5, 0, 0, -0.5, 1, 0, 0.5, 1, 0, -0.5, 2, 0, 0.5, 2, 0}, "VEC3", 3);
    buffer.add<std::uint16_t>({0, 1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0},
                              "VEC4", 4);
    buffer.add<float>({1, 0, 0, 0, 1, 0, 0, 0, 0.5, 0.5, 0, 0, 0.5, 0.5, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0},
                      "VEC4", 4);
    buffer.add<std::uint16_t>({0, 1, 3, 0, 3, 2, 2, 3, 5, 2, 5, 4}, "SCALAR", 1);
    buffer.add<float>(
        {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, -1, 0, 1},
        "MAT4", 16);
    const std::size_t second = buffer.add<float>({0, 1}, "SCALAR", 1);
    const std::size_t turns =
        strip.interpolation == "CUBICSPLINE"
            ? buffer.add<float>(
                  {0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, half, half, 0, 0, 0, 0}, "VEC4", 4)
            : buffer.add<float>({0, 0, 0, 1, 0, 0, half, half}, "VEC4", 4);
    std::string clips = clip_json(strip.first_clip, second, turns, strip.interpolation, 1, "rotation");
    if (strip.with_slide) {
        const std::size_t times = buffer.add<float>({0, 2}, "SCALAR", 1);
        clips += ", " + clip_json("slide", times, buffer.add<float>({0, 0, 0, 2, 0, 0}, "VEC3", 3), "LINEAR",
                                  0, "translation");
    }
    folder.write(name + ".bin", buffer.bytes);
    return folder.write(name + ".gltf",
                        concat(R"({"asset": {"version": "2.0"}, "scene": 0, "scenes": [{"nodes": [0, 2]}],
        "nodes": [{"name": "lower", "children": [1]}, {"name": "upper", "translation": [0, 1, 0]}, {"name": "strip")",
                               strip.with_mesh ? R"(, "mesh": 0, "skin": 0)" : "", R"(}],
        "skins": [{"joints": [0, 1], "inverseBindMatrices": 4}],
        "materials": [{"pbrMetallicRoughness": {"baseColorFactor": [1, 0, 0, 1], "metallicFactor": 0}}],
        "meshes": [{"primitives": [{"material": 0, "indices": 3, "attributes": {"POSITION": 0, "JOINTS_0": 1, "WEIGHTS_0": 2}}]}],
        "animations": [)",
                               clips, "], ",
                               buffer.json(std::filesystem::path{name}.filename().string() + ".bin"), '}'));
}

std::filesystem::path write_fbx_strip(const Scratch& folder, const std::string& name,
                                      bool centimetres_and_z_up) {
    using Choice = std::array<std::string, 3>;
    std::string text{fbx_template};
    for (const auto& [key, plain, other] : {
             Choice{"@UP", "1", "2"},
             Choice{"@FRONT", "2", "1"},
             Choice{"@SIGN", "1", "-1"},
             Choice{"@UNIT", "100", "1"},
             Choice{"@VERTICES", "-0.5,0,0,0.5,0,0,-0.5,1,0,0.5,1,0,-0.5,2,0,0.5,2,0",
                    "-50,0,0,50,0,0,-50,0,100,50,0,100,-50,0,200,50,0,200"},
             Choice{"@JOINT", "0,1,0", "0,0,100"},
             Choice{"@UNJOINT", "0,-1,0", "0,0,-100"},
             Choice{"@AXIS", "Z", "Y"},
             Choice{"@ANGLE", "90", "-90"},
         }) {
        text = replaced(text, key, centimetres_and_z_up ? other : plain);
    }
    return folder.write(name + ".fbx", text);
}

std::string radiance_file(int width, int height,
                          const std::function<std::array<std::uint8_t, 4>(int, int)>& light, bool packed) {
    std::string bytes = concat("#?RADIANCE\nFORMAT=32-bit_rle_rgbe\n\n-Y ", height, " +X ", width, '\n');
    for (int y = 0; y < height; ++y) {
        if (packed) {
            bytes += {2, 2, static_cast<char>(width / 256), static_cast<char>(width % 256)};
        }
        for (int index = 0; index < 4 * width; ++index) {
            const auto channel = static_cast<std::size_t>(packed ? index / width : index % 4);
            bytes += packed ? std::string(1, static_cast<char>(index % 2 == 0 ? 129 : 1))
                            : "";  // both kinds of run
            bytes += static_cast<char>(light(packed ? index % width : index / 4, y).at(channel));
        }
    }
    return bytes;
}

}  // namespace tenon::testing
