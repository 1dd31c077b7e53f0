// A full-screen effect. Put it in a material, and add that to the Post Effects of a Camera or an Environment.

uniform vec3 tint = vec3(1.0, 0.85, 0.6);  // color
uniform float strength = 1.0;              // range(0, 1)

// `color` is the pixel's light, before bloom and tone mapping. scene_color() and scene_depth() read any pixel.
void post_process(inout vec3 color, vec2 uv) {
    color = mix(color, luminance(color) * tint, strength);
}
