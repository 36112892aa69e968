<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.dikte</groupId>
    <artifactId>dikte</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>dikte-acoustic</artifactId>
  <description>The Sphinx4 front end and acoustic models, and the vectorised scorer</description>

  <dependencies>
    <dependency>
      <groupId>org.dikte</groupId>
      <artifactId>dikte-corpora</artifactId>
    </dependency>
    <dependency>
      <groupId>de.sciss</groupId>
      <artifactId>sphinx4-core</artifactId>
    </dependency>
    <dependency>
      <groupId>com.github.axet</groupId>
      <artifactId>TarsosDSP</artifactId>
    </dependency>
    <dependency>
      <groupId>org.apache.commons</groupId>
      <artifactId>commons-math3</artifactId>
    </dependency>
    <dependency>
      <groupId>de.sciss</groupId>
      <artifactId>sphinx4-data</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.code-intelligence</groupId>
      <artifactId>jazzer-junit</artifactId>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <!-- javac always warns about an incubating module, and the release option hides its
           internals. So the one class that uses the Vector API is compiled apart. -->
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <executions>
          <execution>
            <id>default-compile</id>
            <configuration>
              <excludes>
                <exclude>**/VectorKernels.java</exclude>
              </excludes>
            </configuration>
          </execution>
          <execution>
            <id>vector-api</id>
            <goals>
              <goal>compile</goal>
            </goals>
            <configuration>
              <includes>
                <include>**/VectorKernels.java</include>
              </includes>
              <release combine.self="override"/>
              <source>17</source>
              <target>17</target>
              <showWarnings>false</showWarnings>
              <compilerArgs combine.children="append">
                <arg>--add-modules=jdk.incubator.vector</arg>
              </compilerArgs>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
