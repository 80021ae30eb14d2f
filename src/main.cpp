#include "cogwick/app/App.h"

int main(int argc, char** argv) {
    return cogwick::runApp({}, argc, argv);
}
