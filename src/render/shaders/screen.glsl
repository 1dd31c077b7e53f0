// A full-screen triangle, for the programs that convert one image to another.

#ifdef VERTEX

out vec2 place;

void main() {
    place = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0;
    gl_Position = vec4(place * 2.0 - 1.0, 0.0, 1.0);
}

#else

uniform sampler2D source;

in vec2 place;  // from 0 to 1
out vec4 result;

// Samples the source at an offset, given in source texels.
vec4 beside(vec2 texels) {
    return textureLod(source, place + texels / vec2(textureSize(source, 0)), 0.0);
}

#endif
